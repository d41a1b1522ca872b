from judge.pictures import frame, grid

TRIANGLE = {"en": "triangle", "ko": "삼각형"}
BEST = {"en": "best sum from here down", "ko": "여기서 바닥까지의 최대 합"}


def picture(triangle):
    best = [list(row) for row in triangle]
    for i in reversed(range(len(best) - 1)):
        for j in range(i + 1):
            best[i][j] += max(best[i + 1][j], best[i + 1][j + 1])

    def panel(label, rows, path):
        return grid(label, [row + [""] * (len(rows) - len(row)) for row in rows], path)

    path, numbers, j = [], [], 0
    for i, row in enumerate(triangle):
        if i and best[i][j + 1] > best[i][j]:
            j += 1
        path.append((i, j))
        numbers.append(row[j])
        caption = {
            "en": f"Row {i + 1}: a best path takes {row[j]}. Sum so far: {sum(numbers)}.",
            "ko": f"{i + 1}번째 줄: 최적 경로가 지나는 수는 {row[j]}, 지금까지의 합은 {sum(numbers)}입니다.",
        }
        yield frame(caption, panel(TRIANGLE, triangle, path), panel(BEST, best, path))
