def solution(triangle):
    # best[j] is the largest sum from index j of the current row down to the bottom.
    best = triangle[-1]
    for row in reversed(triangle[:-1]):
        best = [number + max(best[j], best[j + 1]) for j, number in enumerate(row)]
    return best[0]
