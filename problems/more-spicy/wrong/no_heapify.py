# Uses the list as a heap without making it one first.
import heapq


def solution(scoville, K):
    mixes = 0
    while scoville[0] < K:
        if len(scoville) == 1:
            return -1
        heapq.heappush(scoville, heapq.heappop(scoville) + 2 * heapq.heappop(scoville))
        mixes += 1
    return mixes
