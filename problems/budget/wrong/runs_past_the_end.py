# Keeps paying while there is money, even after the last request.
def solution(d, budget):
    d.sort()
    paid = 0
    while budget > 0 and d[paid] <= budget:
        budget -= d[paid]
        paid += 1
    return paid
