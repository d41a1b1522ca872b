# A list as the queue, with the distances written into the map.
def solution(maps):
    dy, dx = [1, -1, 0, 0], [0, 0, 1, -1]
    queue = [[0, 0]]
    while len(queue) > 0:
        y, x = queue.pop(0)
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if ny in range(len(maps)) and nx in range(len(maps[0])) and maps[ny][nx] == 1:
                maps[ny][nx] = maps[y][x] + 1
                queue.append([ny, nx])
    return maps[-1][-1] if maps[-1][-1] > 1 else -1
