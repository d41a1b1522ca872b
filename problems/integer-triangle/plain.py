def solution(triangle):
    known = {}

    def best_from(i, j):
        if i == len(triangle):
            return 0
        if (i, j) not in known:
            known[i, j] = triangle[i][j] + max(best_from(i + 1, j), best_from(i + 1, j + 1))
        return known[i, j]

    return best_from(0, 0)
