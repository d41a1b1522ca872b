# Keeps the visited cells of the first leg, so the second cannot go back over them.
from collections import deque


def solution(maps):
    start = next((r, row.index("S")) for r, row in enumerate(maps) if "S" in row)
    queue = deque([(*start, 0)])
    visited = {start}
    target = "L"
    while queue:
        r, c, steps = queue.popleft()
        if maps[r][c] == target:
            if target == "E":
                return steps
            target = "E"
            queue.clear()
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < len(maps) and 0 <= x < len(maps[0]) and maps[y][x] != "X" and (y, x) not in visited:
                visited.add((y, x))
                queue.append((y, x, steps + 1))
    return -1
