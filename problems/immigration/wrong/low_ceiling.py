# Searches only up to a billion minutes, the bound on one person's time.
def solution(n, times):
    low, high = 1, 1_000_000_000
    while low < high:
        middle = (low + high) // 2
        if sum(middle // time for time in times) >= n:
            high = middle
        else:
            low = middle + 1
    return low
