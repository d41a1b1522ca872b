# Returns the last time that it tried, even when that was too early.
def solution(n, times):
    low, high = 1, max(times) * n
    while low <= high:
        middle = (low + high) // 2
        if sum(middle // time for time in times) >= n:
            high = middle - 1
        else:
            low = middle + 1
    return middle
