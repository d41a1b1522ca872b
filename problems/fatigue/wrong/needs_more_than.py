# Asks for more energy than the need, when exactly the need is enough.
def solution(k, dungeons):
    best = 0
    for i, (need, cost) in enumerate(dungeons):
        if k > need:
            best = max(best, 1 + solution(k - cost, dungeons[:i] + dungeons[i + 1 :]))
    return best
