def solution(orders, course):
    """Grow sets a dish at a time, along with the orders that hold them, while two orders do."""
    dishes = sorted(set("".join(orders)))
    found = [("", orders)]
    for name, holders in found:  # the list grows as it is read
        for dish in dishes:
            if dish > name[-1:]:
                still = [order for order in holders if dish in order]
                if len(still) >= 2:
                    found.append((name + dish, still))
    answer = []
    for size in course:
        rivals = sorted((-len(holders), name) for name, holders in found if len(name) == size)
        answer += [name for score, name in rivals if score == rivals[0][0]]
    return sorted(answer)
