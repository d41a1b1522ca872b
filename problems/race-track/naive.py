def solution(board):
    """A track is a series of straight stretches: add stretches until no cell gets cheaper."""
    side = len(board)
    if side > 12:
        raise NotImplementedError
    best = {(0, 0): -500}  # every stretch pays for a corner, and the first has none
    before = None
    while best != before:
        before = dict(best)
        for (r, c), cost in before.items():
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                for length in range(1, side):
                    y, x = r + dr * length, c + dc * length
                    if not (0 <= y < side and 0 <= x < side) or board[y][x]:
                        break
                    total = cost + 500 + 100 * length
                    best[y, x] = min(total, best.get((y, x), total))
    return best[side - 1, side - 1]
