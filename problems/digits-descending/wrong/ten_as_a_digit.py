# Takes digits only while n > 10, so a number that begins with 10 keeps it as one digit.
def solution(n):
    digits = []
    while n > 10:
        digits.append(n % 10)
        n //= 10
    digits.append(n)
    return int("".join(map(str, sorted(digits, reverse=True))))
