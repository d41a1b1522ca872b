# Pays the requests in the order given.
def solution(d, budget):
    paid = 0
    for cost in d:
        if cost <= budget:
            budget -= cost
            paid += 1
    return paid
