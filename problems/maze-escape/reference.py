from collections import deque


def solution(maps):
    cells = {(r, c): cell for r, row in enumerate(maps) for c, cell in enumerate(row) if cell != "X"}
    places = {cell: place for place, cell in cells.items()}

    # Steps can be walked backwards, so one search from the lever measures both legs.
    steps = {places["L"]: 0}
    queue = deque([places["L"]])
    while queue:
        r, c = queue.popleft()
        for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if near in cells and near not in steps:
                steps[near] = steps[r, c] + 1
                queue.append(near)

    if places["S"] in steps and places["E"] in steps:
        return steps[places["S"]] + steps[places["E"]]
    return -1
