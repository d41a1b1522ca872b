def solution(n, times):
    # The answer is always within low..high. The fastest desk alone would be done by high.
    low, high = 1, min(times) * n
    while low < high:
        middle = (low + high) // 2
        if sum(middle // time for time in times) >= n:
            high = middle
        else:
            low = middle + 1
    return low
