from collections import Counter


def solution(n):
    """Cover the squares one by one, down each column in turn, counting the ways by what juts out ahead."""
    if n > 400:
        raise NotImplementedError
    ways = Counter({frozenset(): 1})
    for square in range(2 * n):
        before, ways = ways, Counter()
        for covered, count in before.items():
            if square in covered:
                ways[covered - {square}] += count
                continue
            for other in (square + 1, square + 2) if square % 2 == 0 else (square + 2,):
                if other not in covered:
                    ways[covered | {other}] += count
    return ways[frozenset()] % 1000000007
