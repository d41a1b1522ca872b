def solution(n):
    """Count by the number of flat pairs: k of them and n - 2k upright dominoes go in C(n-k, k) orders."""
    if n > 3000:
        raise NotImplementedError
    total = orders = 1
    for k in range(n // 2):
        orders = orders * (n - 2 * k) * (n - 2 * k - 1) // ((k + 1) * (n - k))
        total += orders
    return total % 1000000007
