# Steps only right and down.
def solution(maps):
    queue = [(0, 0, 1)]
    for r, c, count in queue:
        if (r, c) == (len(maps) - 1, len(maps[0]) - 1):
            return count
        for y, x in ((r + 1, c), (r, c + 1)):
            if y < len(maps) and x < len(maps[0]) and maps[y][x]:
                maps[y][x] = 0
                queue.append((y, x, count + 1))
    return -1
