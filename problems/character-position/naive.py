def solution(keyinput, board):
    """Walk each axis apart, on cells numbered from 1, and measure from the middle one afterwards."""
    answer = []
    for cells, back, forward in (board[0], "left", "right"), (board[1], "down", "up"):
        cell = middle = (cells + 1) // 2
        for key in keyinput:
            if key == back and cell != 1:
                cell -= 1
            if key == forward and cell != cells:
                cell += 1
        answer.append(cell - middle)
    return answer
