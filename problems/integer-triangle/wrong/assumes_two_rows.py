# Fills in the second row before the loop, even when there is none.
def solution(triangle):
    best = [triangle[0][0] + number for number in triangle[1]]
    for row in triangle[2:]:
        best = [number + max(best[max(j - 1, 0) : j + 1]) for j, number in enumerate(row)]
    return max(best)
