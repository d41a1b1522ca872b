# Tries only the wires of the tower that has the most of them.
def solution(n, wires):
    neighbours = {tower: [] for tower in range(1, n + 1)}
    for a, b in wires:
        neighbours[a].append(b)
        neighbours[b].append(a)

    def size(tower, parent):
        return 1 + sum(size(child, tower) for child in neighbours[tower] if child != parent)

    hub = max(neighbours, key=lambda tower: len(neighbours[tower]))
    return min(abs(n - 2 * size(child, hub)) for child in neighbours[hub])
