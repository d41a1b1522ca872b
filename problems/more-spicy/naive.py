def solution(scoville, K):
    """Search the whole list for each value to take out."""
    if len(scoville) > 300:
        raise NotImplementedError
    for mixes in range(len(scoville)):
        if all(value >= K for value in scoville):
            return mixes
        if len(scoville) > 1:
            a = scoville.pop(scoville.index(min(scoville)))
            b = scoville.pop(scoville.index(min(scoville)))
            scoville.append(a + 2 * b)
    return -1
