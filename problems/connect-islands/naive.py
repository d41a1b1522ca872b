def connected(n, bridges):
    reached = {0}
    while True:
        more = {end for a, b, _cost in bridges if (a in reached) != (b in reached) for end in (a, b)}
        if not more:
            return len(reached) == n
        reached |= more


def solution(n, costs):
    """Build everything, then pull down each bridge that can be spared, dearest first."""
    if len(costs) > 200:
        raise NotImplementedError
    standing = costs
    for bridge in sorted(costs, key=lambda bridge: -bridge[2]):
        others = [other for other in standing if other != bridge]
        if connected(n, others):
            standing = others
    return sum(cost for _a, _b, cost in standing)
