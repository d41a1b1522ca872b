# Tries half of the first row and doubles the count, forgetting the middle column of an odd board.
def solution(n):
    def count(queens):
        row = len(queens)
        if row == n:
            return 1
        return sum(
            count([*queens, column])
            for column in range(n)
            if all(column != c and abs(column - c) != row - r for r, c in enumerate(queens))
        )

    return 2 * sum(count([column]) for column in range(n // 2))
