# Checks diagonals against the previous row only.
def solution(n):
    def count(queens):
        if len(queens) == n:
            return 1
        return sum(
            count([*queens, column])
            for column in range(n)
            if column not in queens and (not queens or abs(column - queens[-1]) != 1)
        )

    return count([])
