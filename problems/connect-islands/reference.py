def solution(n, costs):
    parent = list(range(n))

    def root(island):
        while parent[island] != island:
            parent[island] = parent[parent[island]]  # halve the path for next time
            island = parent[island]
        return island

    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        root_a, root_b = root(a), root(b)
        if root_a != root_b:
            parent[root_a] = root_b
            total += cost
    return total
