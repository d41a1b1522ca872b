from heapq import heapify, heappop, heappush


def solution(scoville, K):
    heapify(scoville)
    mixes = 0
    while scoville[0] < K:
        if len(scoville) == 1:
            return -1
        mildest, second = heappop(scoville), heappop(scoville)
        heappush(scoville, mildest + 2 * second)
        mixes += 1
    return mixes
