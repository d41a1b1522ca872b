import heapq

RIGHT, DOWN, LEFT, UP = (0, 1), (1, 0), (0, -1), (-1, 0)


def solution(board):
    side = len(board)
    # Dijkstra's algorithm. The heading is part of the state, since the next step's price depends on it.
    heap = [(0, 0, 0, RIGHT), (0, 0, 0, DOWN)]
    settled = set()
    while True:
        cost, r, c, heading = heapq.heappop(heap)
        if r == c == side - 1:
            return cost
        if (r, c, heading) in settled:
            continue
        settled.add((r, c, heading))
        for step in (RIGHT, DOWN, LEFT, UP):
            y, x = r + step[0], c + step[1]
            if 0 <= y < side and 0 <= x < side and not board[y][x]:
                price = 100 if step == heading else 600
                heapq.heappush(heap, (cost + price, y, x, step))
