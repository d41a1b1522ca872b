from collections import deque


def solution(maps):
    height, width = len(maps), len(maps[0])
    cells_to = {(0, 0): 1}
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < height and 0 <= x < width and maps[y][x] and (y, x) not in cells_to:
                cells_to[y, x] = cells_to[r, c] + 1  # recorded now, so that it is queued only once
                queue.append((y, x))
    return cells_to.get((height - 1, width - 1), -1)
