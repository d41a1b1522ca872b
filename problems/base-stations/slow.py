# Visits every building, even those that are known to be covered.
def solution(n, stations, w):
    added = 0
    covered = 0
    i = 0
    for building in range(1, n + 1):
        while i < len(stations) and stations[i] - w <= building:
            covered = max(covered, stations[i] + w)
            i += 1
        if building > covered:
            covered = building + 2 * w
            added += 1
    return added
