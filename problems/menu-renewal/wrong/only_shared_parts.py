# Tries only the whole overlap of two orders, and misses the smaller sets inside it.
from itertools import combinations


def solution(orders, course):
    shared = {"".join(sorted(set(a) & set(b))) for a, b in combinations(orders, 2)}
    answer = []
    for size in course:
        counts = {s: sum(set(s) <= set(order) for order in orders) for s in shared if len(s) == size}
        answer += [s for s in counts if counts[s] == max(counts.values())]
    return sorted(answer)
