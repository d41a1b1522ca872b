# Gives up at the first key that would leave the board, instead of skipping it.
def solution(keyinput, board):
    moves = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
    x = y = 0
    for key in keyinput:
        dx, dy = moves[key]
        if abs(x + dx) > board[0] // 2 or abs(y + dy) > board[1] // 2:
            break
        x, y = x + dx, y + dy
    return [x, y]
