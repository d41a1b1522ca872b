# Sorts a set's letters only after counting, so XY and YX are counted apart.
from collections import Counter
from itertools import combinations


def solution(orders, course):
    answer = []
    for size in course:
        counts = Counter(dishes for order in orders for dishes in combinations(order, size))
        best = max([2, *counts.values()])
        answer += ["".join(sorted(dishes)) for dishes in counts if counts[dishes] == best]
    return sorted(answer)
