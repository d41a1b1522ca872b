from functools import cache

from judge.pictures import frame, grid

BOARD = {"en": "board (# is a tile)", "ko": "판 (#은 발판)"}


def generate(draw, gaps=0.25):
    rows, columns = draw.size("board"), draw.size("board[]")
    board = draw.grid(rows, columns, lambda: int(draw.chance(1 - gaps)))
    # Placed without regard to the test's style, which would often put both on one tile and end the game.
    aloc, bloc = ([draw.int(0, rows - 1), draw.int(0, columns - 1)] for _player in "AB")
    for row, column in (aloc, bloc):
        board[row][column] = 1
    return {"board": board, "aloc": aloc, "bloc": bloc}


def validate(board, aloc, bloc):
    return None if all(board[row][column] for row, column in (aloc, bloc)) else "a player starts on a gap"


def best_game(tiles, a, b):
    """The tiles stepped on, in order, when both play their best."""

    @cache
    def play(tiles, mover, other):
        row, column = mover
        steps = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        games = [(to, *play(tiles - {mover}, other, to)) for to in steps if mover in tiles and to in tiles]
        wins = [game for game in games if len(game) % 2]  # whoever moves last wins
        return min(wins, key=len) if wins else max(games, key=len, default=())

    return play(frozenset(tiles), a, b)


def picture(board, aloc, bloc):
    tiles = {(row, column) for row, cells in enumerate(board) for column, cell in enumerate(cells) if cell}
    places = {"A": tuple(aloc), "B": tuple(bloc)}
    game = best_game(tiles, *places.values())

    def symbol(cell):
        return "".join(name for name in places if places[name] == cell) or ("#" if cell in tiles else ".")

    def moment(english, korean, player):
        cells = [[symbol((row, column)) for column in range(len(board[0]))] for row in range(len(board))]
        return frame({"en": english, "ko": korean}, grid(BOARD, cells, [places[player]]))

    yield moment(
        "One game of best play. A moves first.", "둘 다 최선을 다한 예입니다. A가 먼저 움직입니다.", "A"
    )
    for number, (row, column) in enumerate(game, 1):
        player = "A" if number % 2 else "B"
        tiles.remove(places[player])
        places[player] = (row, column)
        yield moment(
            f"Move {number}: {player} steps to [{row}, {column}].",
            f"이동 {number}: {player}가 [{row}, {column}] 칸으로 갑니다.",
            player,
        )
    loser = "B" if len(game) % 2 else "A"
    if places[loser] in tiles:
        english, korean = f"{loser} has no move and loses.", f"{loser}는 갈 곳이 없어 집니다."
    else:
        english, korean = (
            f"The tile under {loser} is gone: {loser} loses.",
            f"{loser}는 발판이 사라져 집니다.",
        )
    yield moment(f"{english} Moves in all: {len(game)}.", f"{korean} 이동은 모두 {len(game)}번입니다.", loser)
