def solution(board):
    # sides[j + 1] is the side of the largest square whose bottom right corner is in column j of this row.
    # The extra 0 in front stands for the outside of the board.
    sides = [0] * (len(board[0]) + 1)
    longest = 0
    for row in board:
        above, sides = sides, [0]
        for j, cell in enumerate(row):
            sides.append(min(sides[j], above[j], above[j + 1]) + 1 if cell else 0)
        longest = max(longest, max(sides))
    return longest * longest
