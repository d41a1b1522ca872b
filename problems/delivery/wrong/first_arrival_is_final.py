# Breadth-first search that never revisits a town, even when it finds a quicker way there.
def solution(N, road, K):
    time = {1: 0}
    queue = [1]
    for town in queue:
        for a, b, c in sorted(road, key=lambda entry: entry[2]):
            other = a + b - town
            if town in (a, b) and other not in time and time[town] + c <= K:
                time[other] = time[town] + c
                queue.append(other)
    return len(time)
