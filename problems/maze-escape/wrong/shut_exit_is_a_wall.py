# Will not cross the exit on the way to the lever.
def distance(maps, source, target, walls):
    start = next((r, row.index(source)) for r, row in enumerate(maps) if source in row)
    queue = [(*start, 0)]
    visited = {start}
    for r, c, steps in queue:
        if maps[r][c] == target:
            return steps
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            inside = 0 <= y < len(maps) and 0 <= x < len(maps[0])
            if inside and maps[y][x] not in walls and (y, x) not in visited:
                visited.add((y, x))
                queue.append((y, x, steps + 1))
    return -1


def solution(maps):
    first, second = distance(maps, "S", "L", "XE"), distance(maps, "L", "E", "X")
    return -1 if -1 in (first, second) else first + second
