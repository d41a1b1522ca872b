# Fills a table from the top left, so the track can only go right and down.
def solution(board):
    side, far = len(board), 10**9
    right, down = {(0, 0): 0}, {(0, 0): 0}
    for r in range(side):
        for c in range(side):
            if (r or c) and not board[r][c]:
                right[r, c] = min(right.get((r, c - 1), far) + 100, down.get((r, c - 1), far) + 600)
                down[r, c] = min(down.get((r - 1, c), far) + 100, right.get((r - 1, c), far) + 600)
    return min(right[side - 1, side - 1], down[side - 1, side - 1])
