# Marks a cell as visited when it is pushed, so a cheaper way in that turns up later is ignored.
import heapq


def solution(land, height):
    n = len(land)
    visited = {(0, 0)}
    heap = [(0, 0, 0)]
    total = 0
    while heap:
        cost, r, c = heapq.heappop(heap)
        total += cost
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < n and (y, x) not in visited:
                visited.add((y, x))
                gap = abs(land[y][x] - land[r][c])
                heapq.heappush(heap, (gap if gap > height else 0, y, x))
    return total
