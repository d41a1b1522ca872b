from itertools import combinations


def solution(k, tangerine):
    """Try every way to pick k tangerines."""
    if len(tangerine) > 13:
        raise NotImplementedError
    return min(len(set(picked)) for picked in combinations(tangerine, k))
