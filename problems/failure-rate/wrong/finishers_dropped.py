# Leaves the players who cleared everything out of those who reached a stage.
def solution(N, stages):
    stuck = [stages.count(stage) for stage in range(N + 1)]
    rates = {}
    for stage in range(1, N + 1):
        reached = sum(stuck[stage:])
        rates[stage] = stuck[stage] / reached if reached else 0
    return sorted(rates, key=lambda stage: -rates[stage])
