STEPS = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}
EDGE = 5


def solution(dirs):
    x = y = 0
    segments = set()
    for letter in dirs:
        dx, dy = STEPS[letter]
        next_x, next_y = x + dx, y + dy
        if abs(next_x) <= EDGE and abs(next_y) <= EDGE:
            # A frozenset has no order, so both directions give the same segment.
            segments.add(frozenset([(x, y), (next_x, next_y)]))
            x, y = next_x, next_y
    return len(segments)
