from functools import cache


def solution(people, limit):
    """Send the first person alone, or with each possible partner."""
    if len(people) > 12:
        raise NotImplementedError

    @cache
    def fewest(waiting):
        if not waiting:
            return 0
        first, rest = waiting[0], waiting[1:]
        shared = [rest[:i] + rest[i + 1 :] for i, other in enumerate(rest) if first + other <= limit]
        return 1 + min(map(fewest, [rest, *shared]))

    return fewest(tuple(people))
