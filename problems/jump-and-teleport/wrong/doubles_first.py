# Teleports for as long as it can, then jumps all the rest of the way.
def solution(n):
    position = 1
    while position * 2 <= n:
        position *= 2
    return 1 + n - position
