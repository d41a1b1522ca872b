from collections import Counter


def solution(k, tangerine):
    counts = sorted(Counter(tangerine).values())
    sizes = 0
    while k > 0:
        k -= counts.pop()  # the commonest size that is left
        sizes += 1
    return sizes
