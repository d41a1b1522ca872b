# Holds the pen at the edge, but still records the move as a segment.
def solution(dirs):
    steps = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}
    x = y = 0
    seen = set()
    for letter in dirs:
        nx = max(-5, min(5, x + steps[letter][0]))
        ny = max(-5, min(5, y + steps[letter][1]))
        seen.add(frozenset([(x, y), (nx, ny)]))
        x, y = nx, ny
    return len(seen)
