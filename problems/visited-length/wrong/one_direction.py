# Stores a segment with its direction, so walking back along it counts again.
def solution(dirs):
    steps = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}
    x = y = 0
    seen = set()
    for letter in dirs:
        nx, ny = x + steps[letter][0], y + steps[letter][1]
        if -5 <= nx <= 5 and -5 <= ny <= 5:
            seen.add((x, y, nx, ny))
            x, y = nx, ny
    return len(seen)
