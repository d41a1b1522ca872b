# Takes a segment for old whenever both of its ends were visited.
def solution(dirs):
    steps = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}
    x = y = length = 0
    seen = set()
    for letter in dirs:
        nx, ny = x + steps[letter][0], y + steps[letter][1]
        if -5 <= nx <= 5 and -5 <= ny <= 5:
            if (x, y) not in seen or (nx, ny) not in seen:
                length += 1
            seen.add((x, y))
            x, y = nx, ny
    return length
