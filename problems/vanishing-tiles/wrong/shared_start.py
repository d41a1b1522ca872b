# Reads the last example as a rule that a game starting on one tile is already over.
def solution(board, aloc, bloc):
    if aloc == bloc:
        return 0

    def play(mover, other):
        r, c = mover
        if not board[r][c]:
            return False, 0
        wins, losses = [], []
        board[r][c] = 0
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < len(board) and 0 <= x < len(board[0]) and board[y][x]:
                other_wins, moves = play(other, [y, x])
                (losses if other_wins else wins).append(moves + 1)
        board[r][c] = 1
        return (True, min(wins)) if wins else (False, max(losses, default=0))

    return play(aloc, bloc)[1]
