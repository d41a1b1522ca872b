# Takes one back unless the budget ends at exactly 0, even when money is left over.
def solution(d, budget):
    paid = 0
    for cost in sorted(d):
        budget -= cost
        paid += 1
        if budget <= 0:
            break
    return paid if budget == 0 else paid - 1
