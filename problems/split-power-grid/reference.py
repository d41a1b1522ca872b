def solution(n, wires):
    neighbours = {tower: [] for tower in range(1, n + 1)}
    for a, b in wires:
        neighbours[a].append(b)
        neighbours[b].append(a)

    # Cutting the wire above a tower parts its subtree from the rest.
    differences = []

    def subtree_size(tower, parent):
        size = 1
        for child in neighbours[tower]:
            if child != parent:
                below = subtree_size(child, tower)
                differences.append(abs(n - 2 * below))
                size += below
        return size

    subtree_size(1, None)
    return min(differences)
