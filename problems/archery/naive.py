def solution(n, info):
    """From the 0 ring up, try every count in every ring, keeping the best for each number of arrows used."""
    best = {0: (0, ())}
    for points, rival in enumerate(reversed(info)):
        options = {}
        for used, (margin, counts) in best.items():
            for mine in range(n - used + 1):
                gain = 0 if mine == rival == 0 else points if mine > rival else -points
                options.setdefault(used + mine, []).append((margin + gain, (*counts, mine)))
        best = {used: max(ways) for used, ways in options.items()}
    margin, counts = best[n]
    return [-1] if margin <= 0 else list(reversed(counts))
