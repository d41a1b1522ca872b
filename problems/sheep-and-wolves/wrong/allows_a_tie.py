# Goes on when there are as many wolves as sheep.
def solution(info, edges):
    seen = set()

    def search(visited):
        wolves = sum(info[node] for node in visited)
        sheep = len(visited) - wolves
        if wolves > sheep or visited in seen:
            return 0
        seen.add(visited)
        return max([sheep] + [search(visited | {child}) for parent, child in edges if parent in visited])

    return search(frozenset([0]))
