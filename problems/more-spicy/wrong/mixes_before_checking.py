# Mixes once before it first checks whether any mix is needed.
import heapq


def solution(scoville, K):
    heapq.heapify(scoville)
    mixes = 0
    while len(scoville) > 1:
        heapq.heappush(scoville, heapq.heappop(scoville) + 2 * heapq.heappop(scoville))
        mixes += 1
        if scoville[0] >= K:
            return mixes
    return -1
