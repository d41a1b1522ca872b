# Relabels only the bridge's two ends, and leaves the rest of their groups behind.
def solution(n, costs):
    group = list(range(n))
    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if group[a] != group[b]:
            group[a] = group[b] = min(group[a], group[b])
            total += cost
    return total
