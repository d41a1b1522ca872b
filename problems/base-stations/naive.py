def solution(n, stations, w):
    """For each stretch from the first building, try every place for the station that reaches its end."""
    if n * min(n, w) > 200_000:
        raise NotImplementedError
    fewest = [0]  # fewest[b] covers buildings 1 to b
    for b in range(1, n + 1):
        if any(abs(b - p) <= w for p in stations):
            fewest.append(fewest[b - 1])
        else:
            places = range(max(1, b - w), min(n, b + w) + 1)
            fewest.append(1 + min(fewest[max(0, p - w - 1)] for p in places))
    return fewest[n]
