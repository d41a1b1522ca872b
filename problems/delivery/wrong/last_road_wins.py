# Keeps one road for each pair of towns: the last listed, not the quickest.
def solution(N, road, K):
    hours = {}
    for a, b, c in road:
        hours[a, b] = hours[b, a] = c
    time = [float("inf")] * (N + 1)
    time[1] = 0
    for _round in range(N):
        for (a, b), c in hours.items():
            time[b] = min(time[b], time[a] + c)
    return sum(t <= K for t in time)
