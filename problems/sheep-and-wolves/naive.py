def solution(info, edges):
    """Really walk, an edge at a time, through every (place, animals gathered)."""
    near = [[a + b - node for a, b in edges if node in (a, b)] for node in range(len(info))]
    start = (0, frozenset([0]), frozenset())
    seen, pending = {start}, [start]
    while pending:
        place, sheep, wolves = pending.pop()
        for node in near[place]:
            state = (node, sheep, wolves | {node}) if info[node] else (node, sheep | {node}, wolves)
            if len(state[1]) > len(state[2]) and state not in seen:
                seen.add(state)
                pending.append(state)
    return max(len(sheep) for _place, sheep, _wolves in seen)
