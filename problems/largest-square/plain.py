def solution(board):
    longest = 0
    for i in range(len(board)):
        for j in range(len(board[0])):
            if i > 0 and j > 0 and board[i][j] == 1:
                board[i][j] = min([board[i - 1][j], board[i][j - 1], board[i - 1][j - 1]]) + 1
            longest = max(longest, board[i][j])
    return longest**2
