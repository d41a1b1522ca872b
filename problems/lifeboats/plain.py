from collections import deque


def solution(people, limit):
    waiting = deque(sorted(people))
    boats = 0
    while len(waiting) > 0:
        heaviest = waiting.pop()
        if len(waiting) > 0 and waiting[0] + heaviest <= limit:
            waiting.popleft()
        boats += 1
    return boats
