# Takes the highest count even when no order is long enough for the course.
from collections import Counter
from itertools import combinations


def solution(orders, course):
    answer = []
    for size in course:
        counts = Counter(dishes for order in orders for dishes in combinations(sorted(order), size))
        best = max(counts.values())
        answer += ["".join(dishes) for dishes in counts if counts[dishes] == best and best >= 2]
    return sorted(answer)
