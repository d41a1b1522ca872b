def solution(n, stations, w):
    added = 0
    building = 1
    i = 0
    while building <= n:
        if i < len(stations) and building >= stations[i] - w:
            building = stations[i] + w + 1
            i += 1
        else:
            building += 2 * w + 1
            added += 1
    return added
