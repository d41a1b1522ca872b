def solution(N, stages):
    """Count each stage afresh, then keep picking the worst one left, comparing by cross-multiplying."""
    if N * (N + len(stages)) > 1_000_000:
        raise NotImplementedError
    left = [(s, stages.count(s), len([p for p in stages if p >= s]) or 1) for s in range(1, N + 1)]
    order = []
    while left:
        worst = left[0]
        for entry in left:
            if entry[1] * worst[2] > worst[1] * entry[2]:
                worst = entry
        left.remove(worst)
        order.append(worst[0])
    return order
