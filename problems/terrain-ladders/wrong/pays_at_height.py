# Pays for a ladder when the difference is exactly height.
import heapq


def solution(land, height):
    n = len(land)
    visited = set()
    heap = [(0, 0, 0)]
    total = 0
    while heap:
        cost, r, c = heapq.heappop(heap)
        if (r, c) in visited:
            continue
        visited.add((r, c))
        total += cost
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < n and (y, x) not in visited:
                gap = abs(land[y][x] - land[r][c])
                heapq.heappush(heap, (0 if gap < height else gap, y, x))
    return total
