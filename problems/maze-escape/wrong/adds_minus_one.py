# Checks only the first leg for -1, and adds the second whatever it is.
def distance(maps, source, target):
    start = next((r, row.index(source)) for r, row in enumerate(maps) if source in row)
    queue = [(*start, 0)]
    visited = {start}
    for r, c, steps in queue:
        if maps[r][c] == target:
            return steps
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < len(maps) and 0 <= x < len(maps[0]) and maps[y][x] != "X" and (y, x) not in visited:
                visited.add((y, x))
                queue.append((y, x, steps + 1))
    return -1


def solution(maps):
    first = distance(maps, "S", "L")
    return -1 if first == -1 else first + distance(maps, "L", "E")
