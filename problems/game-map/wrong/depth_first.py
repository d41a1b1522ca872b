# Pops the newest cell instead of the oldest, so the first path found need not be the shortest.
def solution(maps):
    height, width = len(maps), len(maps[0])
    pending = [(0, 0, 1)]
    maps[0][0] = 0
    while pending:
        r, c, count = pending.pop()
        if (r, c) == (height - 1, width - 1):
            return count
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < height and 0 <= x < width and maps[y][x]:
                maps[y][x] = 0
                pending.append((y, x, count + 1))
    return -1
