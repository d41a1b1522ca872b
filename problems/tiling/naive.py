from functools import cache


def solution(n):
    """Cover the first bare square in every way, square by square, down each column in turn."""
    if n > 100:
        raise NotImplementedError

    @cache
    def count(square, covered):
        if square == 2 * n:
            return 1
        if square in covered:
            return count(square + 1, covered - {square})
        partners = [square + 1, square + 2] if square % 2 == 0 else [square + 2]
        bare = [other for other in partners if other < 2 * n and other not in covered]
        return sum(count(square + 1, covered | {other}) for other in bare)

    return count(0, frozenset()) % 1000000007
