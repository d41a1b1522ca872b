def solution(strs, t):
    impossible = len(t) + 1
    fewest = [impossible] * (len(t) + 1)
    fewest[0] = 0
    for i in range(len(t)):
        for piece in strs:
            if t[i : i + len(piece)] == piece:
                fewest[i + len(piece)] = min(fewest[i + len(piece)], fewest[i] + 1)
    if fewest[-1] == impossible:
        return -1
    return fewest[-1]
