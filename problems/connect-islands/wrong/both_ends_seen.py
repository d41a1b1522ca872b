# Skips a bridge when both ends have one already, even if they lie in separate groups.
def solution(n, costs):
    seen = set()
    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if a not in seen or b not in seen:
            seen.update((a, b))
            total += cost
    return total
