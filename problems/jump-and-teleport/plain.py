def solution(n):
    if n == 0:
        return 0
    if n % 2 == 0:
        return solution(n // 2)
    return solution(n - 1) + 1
