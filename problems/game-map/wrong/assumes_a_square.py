# Uses the number of rows for the number of columns too.
def solution(maps):
    n = len(maps)
    queue = [(0, 0, 1)]
    for r, c, count in queue:
        if r == c == n - 1:
            return count
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < n and 0 <= x < n and maps[y][x]:
                maps[y][x] = 0
                queue.append((y, x, count + 1))
    return -1
