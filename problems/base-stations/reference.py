def solution(n, stations, w):
    width = 2 * w + 1
    added = 0
    covered = 0  # every building up to this one is covered
    # An imaginary station whose range starts just past the end closes the last gap.
    for station in [*stations, n + w + 1]:
        gap = station - w - 1 - covered
        if gap > 0:
            added += (gap + width - 1) // width
        covered = station + w
    return added
