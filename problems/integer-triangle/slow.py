# Follows every path, remembering nothing.
def solution(triangle):
    def best_from(i, j):
        if i == len(triangle):
            return 0
        return triangle[i][j] + max(best_from(i + 1, j), best_from(i + 1, j + 1))

    return best_from(0, 0)
