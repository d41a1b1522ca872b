def solution(money):
    """List every set of boxes that holds no two neighbours."""
    count = len(money)
    if count > 14:
        raise NotImplementedError
    choices = [()]
    for box in range(count):
        neighbours = {(box - 1) % count, (box + 1) % count}
        choices += [(*opened, box) for opened in choices if neighbours.isdisjoint(opened)]
    return max(sum(money[box] for box in opened) for opened in choices)
