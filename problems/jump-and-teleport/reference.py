def solution(n):
    # Backward from n: halving is free, and an odd position needs a jump of 1 first.
    cost = 0
    while n > 0:
        cost += n % 2
        n //= 2
    return cost
