def solution(n, weak, dist):
    """Let each friend stay home or start at any position, noting the fewest for each set checked."""
    fewest = {frozenset(): 0}
    for length in dist:
        stretches = {frozenset(p for p in weak if (p - start) % n <= length) for start in range(n)}
        for checked, count in list(fewest.items()):
            for stretch in stretches:
                together = checked | stretch
                fewest[together] = min(fewest.get(together, count + 1), count + 1)
    return fewest.get(frozenset(weak), -1)
