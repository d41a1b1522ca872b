def solution(n, wires):
    """Leave out each wire in turn, and merge groups along the others."""
    if n > 30:
        raise NotImplementedError
    differences = []
    for cut in wires:
        group = {tower: frozenset([tower]) for tower in range(1, n + 1)}
        for a, b in wires:
            if [a, b] != cut:
                merged = group[a] | group[b]
                group.update(dict.fromkeys(merged, merged))
        first, second = set(group.values())
        differences.append(abs(len(first) - len(second)))
    return min(differences)
