import math
from itertools import product


def solution(N, road, K):
    """Find the time between every two towns, allowing one more stopover at a time."""
    if N > 20:
        raise NotImplementedError
    towns = range(1, N + 1)
    time = {(a, b): 0 if a == b else math.inf for a, b in product(towns, towns)}
    for a, b, hours in road:
        time[a, b] = time[b, a] = min(time[a, b], hours)
    for stop, a, b in product(towns, towns, towns):
        time[a, b] = min(time[a, b], time[a, stop] + time[stop, b])
    return len([town for town in towns if time[1, town] <= K])
