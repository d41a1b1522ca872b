# Leaves a zero out of 1000000007.
def solution(n):
    a, b = 1, 1
    for _ in range(n):
        a, b = b, (a + b) % 100000007
    return a
