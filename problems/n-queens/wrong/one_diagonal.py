# Leaves out abs(), so only one direction of diagonal is checked.
def solution(n):
    def count(queens):
        row = len(queens)
        if row == n:
            return 1
        return sum(
            count([*queens, column])
            for column in range(n)
            if all(column != c and column - c != row - r for r, c in enumerate(queens))
        )

    return count([])
