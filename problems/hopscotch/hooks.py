from judge.pictures import frame, grid

LAND = {"en": "land", "ko": "점수"}
BEST = {"en": "best sum from here down", "ko": "여기서 끝까지의 최대 합"}


def picture(land):
    best = [list(row) for row in land]
    for i in reversed(range(len(best) - 1)):
        for j in range(4):
            best[i][j] += max(best[i + 1][:j] + best[i + 1][j + 1 :])

    picks, total, column = [], 0, None
    for i, row in enumerate(land):
        column = max((j for j in range(4) if j != column), key=best[i].__getitem__)
        picks.append((i, column))
        total += row[column]
        caption = {
            "en": f"Row {i + 1}: pick {row[column]} in column {column + 1}. Sum so far: {total}.",
            "ko": f"{i + 1}행: {column + 1}열의 {row[column]}점을 고릅니다. 지금까지 {total}점.",
        }
        yield frame(caption, grid(LAND, land, picks), grid(BEST, best, picks))
