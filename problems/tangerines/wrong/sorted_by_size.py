# Sorts the (size, count) pairs by size, not by count.
from collections import Counter


def solution(k, tangerine):
    sizes = 0
    for _size, count in sorted(Counter(tangerine).items(), reverse=True):
        if k > 0:
            k -= count
            sizes += 1
    return sizes
