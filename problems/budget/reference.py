def solution(d, budget):
    paid = 0
    for cost in sorted(d):
        if cost > budget:
            break
        budget -= cost
        paid += 1
    return paid
