# Drives each road only from the lower town number to the higher.
def solution(N, road, K):
    time = [float("inf")] * (N + 1)
    time[1] = 0
    for a, b, c in sorted((min(a, b), max(a, b), c) for a, b, c in road):
        time[b] = min(time[b], time[a] + c)
    return sum(t <= K for t in time)
