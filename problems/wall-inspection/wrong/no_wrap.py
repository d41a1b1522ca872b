# Treats the wall as a line, so no stretch passes the mark.
from itertools import permutations


def solution(n, weak, dist):
    for count in range(1, len(dist) + 1):
        for order in permutations(dist, count):
            left = weak
            for length in order:
                left = [position for position in left if position > left[0] + length]
            if not left:
                return count
    return -1
