# Looks for the largest side only from the second row and column on.
def solution(board):
    longest = 0
    for i in range(1, len(board)):
        for j in range(1, len(board[0])):
            if board[i][j]:
                board[i][j] = min(board[i - 1][j], board[i][j - 1], board[i - 1][j - 1]) + 1
                longest = max(longest, board[i][j])
    return longest * longest
