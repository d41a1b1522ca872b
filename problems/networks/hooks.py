from itertools import combinations


def generate(draw, shape="random", cut=30, extra=None):
    """A tree with cut percent of its cables removed, and extra percent of the pairs in each part joined."""
    n = draw.size("n")
    cables, parts = [], []
    for node, parent in enumerate(draw.parents(n, shape)):
        if node and not draw.chance(cut / 100):
            cables.append((parent, node))
            parts.append(parts[parent])
        else:
            parts.append(node)
    extra = draw.choice((0, 10, 50)) if extra is None else extra
    cables += [
        (a, b) for a, b in combinations(range(n), 2) if parts[a] == parts[b] and draw.chance(extra / 100)
    ]
    names = draw.permutation(n, first=0)
    computers = [[int(i == j) for j in range(n)] for i in range(n)]
    for a, b in cables:
        computers[names[a]][names[b]] = computers[names[b]][names[a]] = 1
    return {"computers": computers}


def validate(n, computers):
    if not all(computers[i][i] for i in range(n)):
        return "computers[i][i] is not 1"
    if any(computers[i][j] != computers[j][i] for i, j in combinations(range(n), 2)):
        return "computers is not symmetric"
    return None
