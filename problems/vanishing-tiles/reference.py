def solution(board, aloc, bloc):
    tiles = {(row, column) for row, cells in enumerate(board) for column, cell in enumerate(cells) if cell}

    def play(mover, other):
        """Whether the player to move wins, and how many moves the game still lasts."""
        if mover not in tiles:
            return False, 0
        row, column = mover
        wins, losses = [], []
        tiles.remove(mover)
        for step in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if step in tiles:
                other_wins, moves = play(other, step)
                (losses if other_wins else wins).append(moves + 1)
        tiles.add(mover)
        if wins:
            return True, min(wins)
        return False, max(losses, default=0)

    return play(tuple(aloc), tuple(bloc))[1]
