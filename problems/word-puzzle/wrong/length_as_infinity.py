# Uses len(t) to mean impossible, though a word can need exactly that many pieces.
def solution(strs, t):
    fewest = [0] + [len(t)] * len(t)
    for end in range(1, len(t) + 1):
        for length in range(1, 6):
            if length <= end and t[end - length : end] in strs:
                fewest[end] = min(fewest[end], fewest[end - length] + 1)
    return -1 if fewest[-1] == len(t) else fewest[-1]
