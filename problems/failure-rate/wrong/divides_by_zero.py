# Divides by the players who reached a stage even when there are none.
def solution(N, stages):
    rates = {}
    reached = len(stages)
    for stage in range(1, N + 1):
        stuck = stages.count(stage)
        rates[stage] = stuck / reached
        reached -= stuck
    return sorted(rates, key=lambda stage: -rates[stage])
