def solution(land):
    # best[j] is the largest sum so far among the picks that end in column j.
    best = [0, 0, 0, 0]
    for row in land:
        best = [score + max(best[:j] + best[j + 1 :]) for j, score in enumerate(row)]
    return max(best)
