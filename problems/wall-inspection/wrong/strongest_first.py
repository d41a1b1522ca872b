# Tries every start, but always sends the friends from the strongest down.
def solution(n, weak, dist):
    counts = []
    for start in range(len(weak)):
        left = weak[start:] + [position + n for position in weak[:start]]
        for count, length in enumerate(sorted(dist, reverse=True), 1):
            left = [position for position in left if position > left[0] + length]
            if not left:
                counts.append(count)
                break
    return min(counts, default=-1)
