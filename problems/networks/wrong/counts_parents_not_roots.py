# Union-find that counts different parents at the end, though a parent need not be a root.
def solution(n, computers):
    parent = list(range(n))

    def find(i):
        if parent[i] != i:
            parent[i] = find(parent[i])
        return parent[i]

    for i in range(n):
        for j in range(i + 1, n):
            if computers[i][j]:
                a, b = find(i), find(j)
                parent[max(a, b)] = min(a, b)
    return len(set(parent))
