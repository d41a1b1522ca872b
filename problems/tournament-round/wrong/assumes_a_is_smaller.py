# Assumes that a is the smaller number.
def solution(n, a, b):
    answer = 1
    while n > 2 and not (a % 2 == 1 and b == a + 1):
        n, a, b = n // 2, (a + 1) // 2, (b + 1) // 2
        answer += 1
    return answer
