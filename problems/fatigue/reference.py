from functools import cache


def solution(k, dungeons):
    # Different orders of the same dungeons end in the same state, so each state is worked out once.
    @cache
    def most_from(energy, unused):
        best = 0
        for index in unused:
            need, cost = dungeons[index]
            if energy >= need:
                best = max(best, 1 + most_from(energy - cost, unused - {index}))
        return best

    return most_from(k, frozenset(range(len(dungeons))))
