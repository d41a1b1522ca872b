def solution(land, height):
    """Grow from one corner, always into the cell that is cheapest to enter."""
    side = len(land)
    if side > 30:
        raise NotImplementedError
    reached = set()
    price = {(0, 0): 0}
    total = 0
    while price:
        r, c = min(price, key=price.get)
        total += price.pop((r, c))
        reached.add((r, c))
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < side and 0 <= x < side and (y, x) not in reached:
                gap = abs(land[y][x] - land[r][c])
                cost = 0 if gap <= height else gap
                price[y, x] = min(cost, price.get((y, x), cost))
    return total
