# Crosses each bridge only from its first island to its second.
import heapq


def solution(n, costs):
    reached = set()
    heap = [(0, 0)]
    total = 0
    while heap:
        price, island = heapq.heappop(heap)
        if island in reached:
            continue
        reached.add(island)
        total += price
        for a, b, cost in costs:
            if a == island:
                heapq.heappush(heap, (cost, b))
    return total
