# Returns any time at which exactly n are done, which need not be the earliest.
def solution(n, times):
    low, high = 1, max(times) * n
    while low <= high:
        middle = (low + high) // 2
        done = sum(middle // time for time in times)
        if done == n:
            return middle
        if done > n:
            high = middle - 1
        else:
            low = middle + 1
    return low
