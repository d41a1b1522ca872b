# Works out the cost of every position up to n.
def solution(n):
    cost = bytearray([0])
    for position in range(1, n + 1):
        best = cost[position - 1] + 1
        if position % 2 == 0:
            best = min(best, cost[position // 2])
        cost.append(best)
    return cost[n]
