def solution(n):
    board = (1 << n) - 1

    # Each argument has one bit for each cell of the next row that an earlier queen attacks:
    # straight down, down to the left, or down to the right.
    def count(columns, leftward, rightward):
        if columns == board:
            return 1
        ways = 0
        free = board & ~(columns | leftward | rightward)
        while free:
            queen = free & -free  # the lowest bit
            free -= queen
            ways += count(columns | queen, (leftward | queen) << 1, (rightward | queen) >> 1)
        return ways

    return count(0, 0, 0)
