from math import inf


def solution(strs, t):
    pieces = set(strs)
    lengths = {len(piece) for piece in strs}
    # fewest[end] is the fewest pieces that spell t[:end].
    fewest = [0] + [inf] * len(t)
    for end in range(1, len(t) + 1):
        for length in lengths:
            if length <= end and t[end - length : end] in pieces:
                fewest[end] = min(fewest[end], fewest[end - length] + 1)
    return -1 if fewest[-1] == inf else fewest[-1]
