import math


def solution(maps):
    """Let every open cell take its best neighbour's count plus one, until nothing changes."""
    best = {(r, c): math.inf for r, row in enumerate(maps) for c, cell in enumerate(row) if cell}
    best[0, 0] = 1
    before = None
    while best != before:
        before = dict(best)
        for r, c in best:
            for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                best[r, c] = min(best[r, c], best.get(near, math.inf) + 1)
    return -1 if best[max(best)] == math.inf else best[max(best)]
