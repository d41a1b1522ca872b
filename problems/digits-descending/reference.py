def solution(n):
    digits = sorted(str(n), reverse=True)
    return int("".join(digits))
