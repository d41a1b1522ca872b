# Does not count the position at the far end of a stretch as checked.
from itertools import permutations


def solution(n, weak, dist):
    for count in range(1, len(dist) + 1):
        for order in permutations(dist, count):
            for start in range(len(weak)):
                left = weak[start:] + [position + n for position in weak[:start]]
                for length in order:
                    left = [position for position in left if position >= left[0] + length]
                if not left:
                    return count
    return -1
