def solution(n, stations, w):
    """Add one station at a time in every useful place, until some way leaves nothing uncovered."""
    if n > 60:
        raise NotImplementedError
    ways = {frozenset(b for b in range(1, n + 1) if all(abs(b - p) > w for p in stations))}
    added = 0
    while all(ways):
        # Some new station has to reach the first uncovered building.
        ways = {
            frozenset(b for b in uncovered if abs(b - p) > w)
            for uncovered in ways
            for p in range(max(1, min(uncovered) - w), min(n, min(uncovered) + w) + 1)
        }
        added += 1
    return added
