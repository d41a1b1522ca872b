# Marks a cell when it leaves the queue, so it is queued once for every shortest path to it.
from collections import deque


def solution(maps):
    height, width = len(maps), len(maps[0])
    queue = deque([(0, 0, 1)])
    while queue:
        r, c, count = queue.popleft()
        if (r, c) == (height - 1, width - 1):
            return count
        maps[r][c] = 0
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < height and 0 <= x < width and maps[y][x]:
                queue.append((y, x, count + 1))
    return -1
