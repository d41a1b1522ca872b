def solution(dirs):
    """Paint a picture at twice the scale, where each segment has a cell, and count the paint."""
    painted = [[0] * 21 for _row in range(21)]
    row = column = 10
    for letter in dirs:
        if letter == "U" and row > 0:
            painted[row - 1][column] = 1
            row -= 2
        elif letter == "D" and row < 20:
            painted[row + 1][column] = 1
            row += 2
        elif letter == "L" and column > 0:
            painted[row][column - 1] = 1
            column -= 2
        elif letter == "R" and column < 20:
            painted[row][column + 1] = 1
            column += 2
    return sum(map(sum, painted))
