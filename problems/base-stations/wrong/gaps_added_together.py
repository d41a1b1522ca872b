# Adds up all the gaps before dividing, as if one station could serve them wherever they are.
from math import ceil


def solution(n, stations, w):
    uncovered = 0
    covered = 0
    for station in [*stations, n + w + 1]:
        uncovered += max(0, station - w - 1 - covered)
        covered = station + w
    return ceil(uncovered / (2 * w + 1))
