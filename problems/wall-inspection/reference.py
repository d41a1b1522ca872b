from bisect import bisect_right
from functools import cache
from math import inf


def solution(n, weak, dist):
    # Two laps laid out in a line: any len(weak) positions in a row are the whole circle.
    line = weak + [position + n for position in weak]

    @cache
    def fewest(first, end, friends):
        """How many of these friends it takes to check line[first:end]."""
        if first >= end:
            return 0
        best = inf
        for friend in friends:
            unchecked = bisect_right(line, line[first] + dist[friend])
            best = min(best, 1 + fewest(unchecked, end, friends - {friend}))
        return best

    everyone = frozenset(range(len(dist)))
    answer = min(fewest(start, start + len(weak), everyone) for start in range(len(weak)))
    return -1 if answer == inf else answer
