from itertools import count


def solution(board, aloc, bloc):
    """Find the smallest number of moves within which one of the players can force a win."""
    if sum(map(sum, board)) > 18:
        raise NotImplementedError
    tiles = [(r, c) for r in range(len(board)) for c in range(len(board[0])) if board[r][c] == 1]
    beside = {(r, c): [(y, x) for y, x in tiles if abs(y - r) + abs(x - c) == 1] for r, c in tiles}

    def forces_win(player, turn, me, you, gone, moves_left):
        steps = [] if me in gone else [tile for tile in beside[me] if tile not in gone]
        if not steps:
            return turn != player
        if moves_left == 0:
            return False
        outcomes = (forces_win(player, 1 - turn, you, step, [*gone, me], moves_left - 1) for step in steps)
        return any(outcomes) if turn == player else all(outcomes)

    for limit in count():
        if any(forces_win(player, 0, tuple(aloc), tuple(bloc), [], limit) for player in (0, 1)):
            return limit
