def solution(brown, yellow):
    """Lay out every rectangle of the right area, and count the cells on its edge."""
    area = brown + yellow
    if area > 30000:
        raise NotImplementedError
    for height in range(1, area + 1):
        width, left_over = divmod(area, height)
        if left_over or width < height:
            continue
        edge = {(row, column) for row in (0, height - 1) for column in range(width)}
        edge |= {(row, column) for row in range(height) for column in (0, width - 1)}
        if len(edge) == brown:
            return [width, height]
    return None
