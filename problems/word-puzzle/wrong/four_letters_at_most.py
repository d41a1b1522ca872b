# Loops over range(1, 5), which never reaches a piece of five letters.
def solution(strs, t):
    fewest = [0] + [len(t) + 1] * len(t)
    for end in range(1, len(t) + 1):
        for length in range(1, 5):
            if length <= end and t[end - length : end] in strs:
                fewest[end] = min(fewest[end], fewest[end - length] + 1)
    return fewest[-1] if fewest[-1] <= len(t) else -1
