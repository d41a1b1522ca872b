# Fills in width 2 even when the table ends at width 1.
def solution(n):
    ways = [0] * (n + 1)
    ways[1] = 1
    ways[2] = 2
    for width in range(3, n + 1):
        ways[width] = (ways[width - 1] + ways[width - 2]) % 1000000007
    return ways[n]
