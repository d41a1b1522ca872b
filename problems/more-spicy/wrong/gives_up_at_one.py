# Gives up when one sauce is left, without checking whether it is hot enough.
import heapq


def solution(scoville, K):
    heapq.heapify(scoville)
    mixes = 0
    while scoville[0] < K:
        heapq.heappush(scoville, heapq.heappop(scoville) + 2 * heapq.heappop(scoville))
        mixes += 1
        if len(scoville) == 1:
            return -1
    return mixes
