def solution(board):
    """Try every square, the largest first."""
    height, width = len(board), len(board[0])
    if height * width > 1000:
        raise NotImplementedError
    for side in range(min(height, width), 0, -1):
        for top in range(height - side + 1):
            for left in range(width - side + 1):
                if all(0 not in row[left : left + side] for row in board[top : top + side]):
                    return side * side
    return 0
