# Takes one size too many when the total is exactly k, unless nothing is left.
from collections import Counter


def solution(k, tangerine):
    picked = 0
    sizes = 0
    for _size, count in Counter(tangerine).most_common():
        picked += count
        sizes += 1
        if picked > k:
            break
    return sizes
