# Starts facing right, so a first step down is charged as a corner.
import heapq


def solution(board):
    side = len(board)
    heap = [(0, 0, 0, (0, 1))]
    seen = set()
    while True:
        cost, r, c, heading = heapq.heappop(heap)
        if r == c == side - 1:
            return cost
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)) if (r, c, heading) not in seen else ():
            y, x = r + step[0], c + step[1]
            if 0 <= y < side and 0 <= x < side and not board[y][x]:
                heapq.heappush(heap, (cost + (100 if step == heading else 600), y, x, step))
        seen.add((r, c, heading))
