from judge.pictures import frame, grid

SHEET = {"en": "sheet (@ is the pen)", "ko": "종이 (@는 펜)"}
STEPS = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}
EDGE = 5
MOST_FRAMES = 40


def walk(dirs):
    points = [(0, 0)]
    for letter in dirs:
        x, y = (at + step for at, step in zip(points[-1], STEPS[letter]))
        points.append((x, y) if max(abs(x), abs(y)) <= EDGE else points[-1])
    return points


def picture(dirs):
    # Coordinates are doubled, so that a segment has a cell of its own: the sum of its two ends.
    points = walk(dirs)
    xs, ys = zip(*points)
    columns = range(2 * min(xs), 2 * max(xs) + 1)
    rows = range(2 * max(ys), 2 * min(ys) - 1, -1)
    drawn = {}

    def moment(english, korean, pen, marked):
        shown = {**drawn, (2 * pen[0], 2 * pen[1]): "@"}
        cells = [[shown.get((x, y), " " if x % 2 or y % 2 else ".") for x in columns] for y in rows]
        marks = [(rows.index(y), columns.index(x)) for x, y in marked]
        return frame({"en": english, "ko": korean}, grid(SHEET, cells, marks))

    yield moment("The pen starts at (0, 0).", "펜은 (0, 0)에서 출발합니다.", points[0], [])
    for number, (letter, start, end) in enumerate(zip(dirs, points, points[1:]), 1):
        cell = (start[0] + end[0], start[1] + end[1])
        if start == end:
            english, korean = "skipped at the edge", "종이 밖이라 건너뜁니다"
        elif cell in drawn:
            english, korean = "drawn before", "이미 그은 선분입니다"
        else:
            english, korean = "a new segment", "새 선분입니다"
            drawn[cell] = "|" if letter in "UD" else "-"
        if number < MOST_FRAMES or number == len(dirs):
            yield moment(
                f"Move {number}, {letter}: {english}. At {end}, length {len(drawn)}.",
                f"이동 {number}, {letter}: {korean}. 위치 {end}, 길이 {len(drawn)}.",
                end,
                [cell],
            )
