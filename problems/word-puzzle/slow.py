# Tries every earlier place as the start of the last piece, though pieces are short.
def solution(strs, t):
    pieces = set(strs)
    fewest = [0] + [len(t) + 1] * len(t)
    for end in range(1, len(t) + 1):
        for start in range(end):
            if t[start:end] in pieces:
                fewest[end] = min(fewest[end], fewest[start] + 1)
    return fewest[-1] if fewest[-1] <= len(t) else -1
