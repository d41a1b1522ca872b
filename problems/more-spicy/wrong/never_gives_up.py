# Tries to mix even when only one sauce is left.
import heapq


def solution(scoville, K):
    heapq.heapify(scoville)
    mixes = 0
    while scoville[0] < K:
        heapq.heappush(scoville, heapq.heappop(scoville) + 2 * heapq.heappop(scoville))
        mixes += 1
    return mixes
