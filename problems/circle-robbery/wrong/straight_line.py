# Forgets that the first and last boxes are neighbours.
def solution(money):
    earlier, best = 0, 0
    for amount in money:
        earlier, best = best, max(best, earlier + amount)
    return best
