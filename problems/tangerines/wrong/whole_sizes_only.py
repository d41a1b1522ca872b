# Skips a size that has more tangerines than are still needed.
from collections import Counter


def solution(k, tangerine):
    sizes = 0
    for _size, count in Counter(tangerine).most_common():
        if count <= k:
            k -= count
            sizes += 1
    return max(sizes, 1)
