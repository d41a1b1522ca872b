# Takes it for granted that the board holds a 1.
def solution(board):
    longest = 1
    for i in range(1, len(board)):
        for j in range(1, len(board[0])):
            if board[i][j]:
                board[i][j] = min(board[i - 1][j], board[i][j - 1], board[i - 1][j - 1]) + 1
                longest = max(longest, board[i][j])
    return longest * longest
