from collections import Counter
from itertools import combinations


def solution(orders, course):
    chosen = []
    for size in course:
        popularity = Counter(dishes for order in orders for dishes in combinations(sorted(order), size))
        best = max(popularity.values(), default=0)
        if best >= 2:
            chosen += ["".join(dishes) for dishes, count in popularity.items() if count == best]
    return sorted(chosen)
