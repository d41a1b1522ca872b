# Takes any two numbers that differ by 1 for one match.
def solution(n, a, b):
    answer = 1
    while abs(a - b) > 1:
        a, b = (a + 1) // 2, (b + 1) // 2
        answer += 1
    return answer
