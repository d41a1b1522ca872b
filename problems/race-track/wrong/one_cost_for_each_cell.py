# Keeps one best cost for each cell, whichever way the track was heading.
from collections import deque


def solution(board):
    side = len(board)
    best = {(0, 0): 0}
    queue = deque([(0, 0, None, 0)])
    while queue:
        r, c, heading, cost = queue.popleft()
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            y, x = r + step[0], c + step[1]
            total = cost + (100 if heading in (None, step) else 600)
            if 0 <= y < side and 0 <= x < side and not board[y][x] and total <= best.get((y, x), total):
                best[y, x] = total
                queue.append((y, x, step, total))
    return best[side - 1, side - 1]
