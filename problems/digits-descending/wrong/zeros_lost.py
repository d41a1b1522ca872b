# Makes an int of the ascending digits before reversing them, which drops the zeros.
def solution(n):
    ascending = int("".join(sorted(str(n))))
    return int(str(ascending)[::-1])
