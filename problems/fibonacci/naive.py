def solution(n):
    """The shallow diagonals of Pascal's triangle add up to the Fibonacci numbers."""
    if n > 3000:
        raise NotImplementedError
    total = term = 1
    for k in range((n - 1) // 2):
        # From C(n-1-k, k) to C(n-2-k, k+1).
        term = term * (n - 1 - 2 * k) * (n - 2 - 2 * k) // ((k + 1) * (n - 1 - k))
        total += term
    return total % 1234567
