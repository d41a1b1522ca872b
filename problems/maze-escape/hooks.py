from judge.pictures import frame, grid

MAZE = {"en": "maze", "ko": "미로"}


def generate(draw, walls=None, winding=False):
    """walls is a percentage."""
    height, width = draw.size("maps"), draw.size("maps[]")
    if winding:
        cells = [["X" if row % 2 else "O"] * width for row in range(height)]
        for row in range(1, height, 2):
            cells[row][-1 if row % 4 == 1 else 0] = "O"
        cells[0][0], cells[0][1], cells[(height - 1) // 2 * 2][width // 2] = "SEL"
    else:
        walls = walls or draw.choice((10, 25, 40))
        cells = draw.grid(height, width, lambda: "X" if draw.chance(walls / 100) else "O")
        for letter, place in zip("SLE", draw.sample(range(height * width), 3)):
            cells[place // width][place % width] = letter
    return {"maps": ["".join(row) for row in cells]}


def validate(maps):
    text = "".join(maps)
    return next((f"there is not exactly one {letter}" for letter in "SLE" if text.count(letter) != 1), None)


def picture(maps):
    cells = {(r, c): cell for r, row in enumerate(maps) for c, cell in enumerate(row) if cell != "X"}
    places = {cell: place for place, cell in cells.items()}
    total = 0
    for source, target in ("SL", "LE"):
        came_from = {places[source]: None}
        queue = [places[source]]
        for r, c in queue:
            for near in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if near in cells and near not in came_from:
                    came_from[near] = r, c
                    queue.append(near)
        if places[target] not in came_from:
            english = f"{source} reaches only the marked cells, and not {target}: the answer is -1."
            korean = f"{source}에서는 표시한 칸에만 갈 수 있고 {target}에는 못 갑니다. 답은 -1입니다."
            yield frame({"en": english, "ko": korean}, grid(MAZE, maps, queue, {"O": "."}))
            return
        path = [places[target]]
        while came_from[path[-1]]:
            path.append(came_from[path[-1]])
        steps = len(path) - 1
        total += steps
        english = f"Steps from {source} to {target}: {steps}. In all: {total}."
        korean = f"{source}에서 {target}까지 {steps}걸음, 모두 {total}걸음입니다."
        yield frame({"en": english, "ko": korean}, grid(MAZE, maps, path, {"O": "."}))
