from collections import deque


def solution(n):
    """The shortest path over all positions up to n. A long jump is so many jumps of 1."""
    if n > 20000:
        raise NotImplementedError
    seen = set()
    queue = deque([(0, 0)])
    while True:
        position, cost = queue.popleft()
        if position == n:
            return cost
        if position < n and position not in seen:
            seen.add(position)
            queue.appendleft((2 * position, cost))
            queue.append((position + 1, cost + 1))
