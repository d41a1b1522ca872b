# Rounds the rates to two places, so close ones look equal.
def solution(N, stages):
    rates = {}
    reached = len(stages)
    for stage in range(1, N + 1):
        stuck = stages.count(stage)
        rates[stage] = round(stuck / reached, 2) if reached else 0
        reached -= stuck
    return sorted(rates, key=lambda stage: -rates[stage])
