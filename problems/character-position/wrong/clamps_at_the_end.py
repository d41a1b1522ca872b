# Adds up all the keys and only then pulls the result back onto the board.
def solution(keyinput, board):
    x = keyinput.count("right") - keyinput.count("left")
    y = keyinput.count("up") - keyinput.count("down")
    reach_x, reach_y = board[0] // 2, board[1] // 2
    return [max(-reach_x, min(reach_x, x)), max(-reach_y, min(reach_y, y))]
