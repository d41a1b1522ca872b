import heapq


def solution(N, road, K):
    roads_from = {town: [] for town in range(1, N + 1)}
    for a, b, hours in road:
        roads_from[a].append((b, hours))
        roads_from[b].append((a, hours))

    # Dijkstra's algorithm: a town first leaves the heap with its shortest time.
    shortest = {}
    heap = [(0, 1)]
    while heap:
        time, town = heapq.heappop(heap)
        if town in shortest:
            continue
        shortest[town] = time
        for neighbour, hours in roads_from[town]:
            heapq.heappush(heap, (time + hours, neighbour))
    return sum(time <= K for time in shortest.values())
