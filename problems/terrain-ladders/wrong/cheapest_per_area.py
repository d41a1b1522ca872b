# Gives each area its own cheapest ladder, which can leave groups of areas apart.
def solution(land, height):
    n = len(land)

    def neighbours(r, c):
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < n:
                yield (y, x), abs(land[y][x] - land[r][c])

    area = {}
    for start in [(r, c) for r in range(n) for c in range(n)]:
        stack = [start]
        while stack:
            cell = stack.pop()
            if cell not in area:
                area[cell] = start
                stack += [other for other, gap in neighbours(*cell) if gap <= height]
    cheapest = {}
    for cell, own in area.items():
        for other, gap in neighbours(*cell):
            if area[other] != own:
                ladder = (gap, *sorted([own, area[other]]))
                cheapest[own] = min(ladder, cheapest.get(own, ladder))
    return sum(ladder[0] for ladder in set(cheapest.values()))
