# Makes its own score as high as possible, instead of the margin.
from itertools import product


def solution(n, info):
    plans = []
    for taken in product([False, True], repeat=10):
        shots = [info[i] + 1 if taken[i] else 0 for i in range(10)]
        mine = sum(10 - i for i in range(10) if taken[i])
        rival = sum(10 - i for i in range(10) if info[i] and not taken[i])
        if sum(shots) <= n and mine > rival:
            plans.append((mine, [n - sum(shots), *reversed(shots)]))
    return max(plans)[1][::-1] if plans else [-1]
