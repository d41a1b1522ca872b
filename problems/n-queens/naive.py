from itertools import combinations, permutations


def solution(n):
    """Give each row a column of its own in every way, and look at every pair of queens."""
    if n > 9:
        raise NotImplementedError
    pairs = list(combinations(range(n), 2))
    return sum(
        all(abs(columns[a] - columns[b]) != b - a for a, b in pairs) for columns in permutations(range(n))
    )
