from itertools import permutations


def solution(k, dungeons):
    """Follow every order until it gets stuck."""
    if len(dungeons) > 7:
        raise NotImplementedError
    counts = []
    for order in permutations(dungeons):
        spent = count = 0
        for need, cost in order:
            if k - spent < need:
                break
            spent += cost
            count += 1
        counts.append(count)
    return max(counts)
