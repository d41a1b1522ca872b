from itertools import combinations


def solution(d, budget):
    """Try every set of requests."""
    if len(d) > 12:
        raise NotImplementedError
    return max(
        count for count in range(len(d) + 1) if any(sum(paid) <= budget for paid in combinations(d, count))
    )
