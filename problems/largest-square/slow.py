# Grows a square from every cell, checking all of its cells again at each size.
def solution(board):
    longest = 0
    for top in range(len(board)):
        for left in range(len(board[0])):
            for side in range(1, min(len(board) - top, len(board[0]) - left) + 1):
                if any(0 in row[left : left + side] for row in board[top : top + side]):
                    break
                longest = max(longest, side)
    return longest * longest
