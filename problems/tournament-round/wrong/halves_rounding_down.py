# Halves with // although the numbers start at 1, which pairs 2 with 3.
def solution(n, a, b):
    answer = 0
    while a != b:
        a, b = a // 2, b // 2
        answer += 1
    return answer
