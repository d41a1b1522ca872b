# Counts people with int(a / b), which goes through a float and rounds large times.
def solution(n, times):
    low, high = 1, max(times) * n
    while low < high:
        middle = (low + high) // 2
        if sum(int(middle / time) for time in times) >= n:
            high = middle
        else:
            low = middle + 1
    return low
