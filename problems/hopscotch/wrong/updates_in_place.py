# Overwrites the four totals one by one, so later columns build on the same row.
def solution(land):
    best = land[0]
    for row in land[1:]:
        for j in range(4):
            best[j] = row[j] + max(best[:j] + best[j + 1 :])
    return max(best)
