# Writes the left edge as -width // 2, which rounds down to one cell too far.
def solution(keyinput, board):
    x = y = 0
    for key in keyinput:
        if key == "left" and x > -board[0] // 2:
            x -= 1
        elif key == "right" and x < board[0] // 2:
            x += 1
        elif key == "down" and y > -(board[1] // 2):
            y -= 1
        elif key == "up" and y < board[1] // 2:
            y += 1
    return [x, y]
