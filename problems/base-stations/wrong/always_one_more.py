# Rounds up by adding 1, even when a gap divides exactly.
def solution(n, stations, w):
    added = 0
    covered = 0
    for station in [*stations, n + w + 1]:
        gap = station - w - 1 - covered
        if gap > 0:
            added += gap // (2 * w + 1) + 1
        covered = station + w
    return added
