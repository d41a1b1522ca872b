# Sorts the whole list again after every mix.
def solution(scoville, K):
    scoville.sort()
    mixes = 0
    while scoville[0] < K:
        if len(scoville) == 1:
            return -1
        scoville = sorted([scoville[0] + 2 * scoville[1], *scoville[2:]])
        mixes += 1
    return mixes
