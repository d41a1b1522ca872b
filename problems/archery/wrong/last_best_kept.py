# Leaves ties to the order of the search, which starts from the high rings, not the low ones.
from itertools import product


def solution(n, info):
    best, answer = 1, [-1]
    for taken in product([True, False], repeat=10):
        shots = [info[i] + 1 if taken[i] else 0 for i in range(10)]
        margin = sum(10 - i if taken[i] else i - 10 if info[i] else 0 for i in range(10))
        if sum(shots) <= n and margin >= best:
            best, answer = margin, [*shots, n - sum(shots)]
    return answer
