from judge.pictures import frame, grid

MAP = {"en": "cells from the start (# is a wall)", "ko": "출발점부터 센 칸 수 (#은 벽)"}


def generate(draw, walls=None, winding=False, sealed=False):
    """walls is a percentage."""
    height = draw.size("maps")
    width = draw.size("maps[]", at_least=2 if height == 1 else 1)
    if winding:
        maps = [[1 - row % 2] * width for row in range(height)]
        for row in range(1, height, 2):
            maps[row][-1 if row % 4 == 1 else 0] = 1
    else:
        walls = draw.choice((10, 20, 35)) if walls is None else walls
        maps = draw.grid(height, width, lambda: int(not draw.chance(walls / 100)))
    if sealed:
        for row in maps[-2:]:
            row[-2:] = [0] * min(width, 2)
    maps[0][0] = maps[-1][-1] = 1
    return {"maps": maps}


def validate(maps):
    if len(maps) == len(maps[0]) == 1:
        return "the map is a single cell"
    return None if maps[0][0] and maps[-1][-1] else "the start or the goal is a wall"


def picture(maps):
    cells = [["." if cell else "#" for cell in row] for row in maps]
    goal = len(maps) - 1, len(maps[0]) - 1
    yield frame(
        {"en": "From the top left to the bottom right.", "ko": "왼쪽 맨 위에서 오른쪽 맨 아래로 갑니다."},
        grid(MAP, cells, [(0, 0), goal]),
    )
    cells[0][0] = 1
    paths = {(0, 0): [(0, 0)]}
    queue = [(0, 0)]
    for r, c in queue:
        for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= y <= goal[0] and 0 <= x <= goal[1] and cells[y][x] == ".":
                cells[y][x] = cells[r][c] + 1
                paths[y, x] = [*paths[r, c], (y, x)]
                queue.append((y, x))
    if goal in paths:
        english = f"A shortest path has {len(paths[goal])} cells."
        korean = f"최단 경로는 {len(paths[goal])}칸입니다."
    else:
        english = "Only the marked cells can be reached: the answer is -1."
        korean = "표시한 칸에만 갈 수 있으므로 답은 -1입니다."
    yield frame({"en": english, "ko": korean}, grid(MAP, cells, paths.get(goal, queue)))
