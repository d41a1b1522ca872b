# Pays for the first jump in advance, then pays for it again when n is 1.
def solution(n):
    cost = 1
    while True:
        cost += n % 2
        n //= 2
        if n < 2:
            return cost
