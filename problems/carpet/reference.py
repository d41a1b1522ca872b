def solution(brown, yellow):
    # The ring has 2 * (width + height) - 4 cells, since each corner lies on two sides.
    width_plus_height = (brown + 4) // 2
    height = 3
    while (width_plus_height - height - 2) * (height - 2) != yellow:
        height += 1
    return [width_plus_height - height, height]
