def solution(land):
    best = [[0] * 4 for _ in land]
    best[0] = land[0]
    for i in range(1, len(land)):
        for j in range(4):
            for k in range(4):
                if j != k:
                    best[i][j] = max(best[i][j], best[i - 1][k] + land[i][j])
    return max(best[-1])
