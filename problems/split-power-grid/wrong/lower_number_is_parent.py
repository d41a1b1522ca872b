# Takes v1 for the parent of v2, and follows wires only that way.
def solution(n, wires):
    def size(tower):
        return 1 + sum(size(b) for a, b in wires if a == tower)

    return min(abs(n - 2 * size(b)) for _a, b in wires)
