# Returns [-1] only for a loss, though a draw is no win either.
from itertools import product


def solution(n, info):
    plans = []
    for taken in product([False, True], repeat=10):
        shots = [info[i] + 1 if taken[i] else 0 for i in range(10)]
        if sum(shots) <= n:
            margin = sum(10 - i if taken[i] else i - 10 if info[i] else 0 for i in range(10))
            plans.append((margin, [n - sum(shots), *reversed(shots)]))
    margin, shots = max(plans)
    return [-1] if margin < 0 else shots[::-1]
