from math import comb


def solution(n):
    """The shallow diagonals of Pascal's triangle add up to the Fibonacci numbers."""
    if n > 1000:
        raise NotImplementedError
    return sum(comb(n - 1 - k, k) for k in range(n)) % 1234567
