def best_in_line(amounts):
    # The best totals up to two boxes back, and up to the box before.
    earlier, best = 0, 0
    for amount in amounts:
        earlier, best = best, max(best, earlier + amount)
    return best


def solution(money):
    # At least one of the two ends stays shut, which cuts the circle into a line.
    return max(best_in_line(money[1:]), best_in_line(money[:-1]))
