from functools import cache


def solution(info, edges):
    # Walking back is free, so only the set of visited nodes matters, and not where we stand.
    @cache
    def most_sheep(visited):
        wolves = sum(info[node] for node in visited)
        sheep = len(visited) - wolves
        if wolves >= sheep:
            return 0
        best = sheep
        for parent, child in edges:
            if parent in visited and child not in visited:
                best = max(best, most_sheep(visited | {child}))
        return best

    return most_sheep(frozenset([0]))
