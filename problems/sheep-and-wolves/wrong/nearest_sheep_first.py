# Always fetches the sheep that has the fewest new wolves on the way to it.
def solution(info, edges):
    parent = {child: node for node, child in edges}
    visited = {0}
    sheep, wolves = 1, 0

    def way_to(node):
        return [] if node in visited else [*way_to(parent[node]), node]

    while True:
        ways = [way_to(node) for node in range(len(info)) if info[node] == 0 and node not in visited]
        if not ways:
            return sheep
        way = min(ways, key=len)
        if wolves + len(way) - 1 >= sheep:
            return sheep
        visited.update(way)
        sheep, wolves = sheep + 1, wolves + len(way) - 1
