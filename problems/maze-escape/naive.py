def solution(maps):
    """Grow the set of every (row, column, lever pulled) that can be reached, a step at a time."""
    height, width = len(maps), len(maps[0])
    if height * width > 400:
        raise NotImplementedError
    reached = {(r, c, False) for r in range(height) for c in range(width) if maps[r][c] == "S"}
    steps = 0
    while not any(pulled and maps[r][c] == "E" for r, c, pulled in reached):
        grown = reached | {
            (y, x, pulled or maps[y][x] == "L")
            for r, c, pulled in reached
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            if 0 <= y < height and 0 <= x < width and maps[y][x] != "X"
        }
        if grown == reached:
            return -1
        reached, steps = grown, steps + 1
    return steps
