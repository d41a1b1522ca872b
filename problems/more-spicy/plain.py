import heapq


def solution(scoville, K):
    heap = []
    for value in sorted(scoville):
        heapq.heappush(heap, value)
    mixes = 0
    while True:
        mildest = heapq.heappop(heap)
        if mildest >= K:
            return mixes
        if len(heap) == 0:
            return -1
        second = heapq.heappop(heap)
        heapq.heappush(heap, mildest + second * 2)
        mixes += 1
