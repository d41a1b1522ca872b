def solution(land, height):
    side = len(land)
    cells = [level for row in land for level in row]
    pairs = [(cell, cell + 1) for cell in range(len(cells)) if (cell + 1) % side]
    pairs += [(cell, cell + side) for cell in range(len(cells) - side)]
    parent = list(range(len(cells)))

    def difference(pair):
        return abs(cells[pair[0]] - cells[pair[1]])

    def find(cell):
        while parent[cell] != cell:
            parent[cell] = parent[parent[cell]]
            cell = parent[cell]
        return cell

    # Kruskal's algorithm: the smallest differences first, skipping cells that are connected already.
    total = 0
    for pair in sorted(pairs, key=difference):
        a, b = find(pair[0]), find(pair[1])
        if a != b:
            parent[a] = b
            if difference(pair) > height:
                total += difference(pair)
    return total
