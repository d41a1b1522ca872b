def solution(n, info):
    def plans(ring, arrows):
        """Each sensible way to shoot at this ring and the lower ones, as (margin, counts)."""
        if ring == 10:  # worth nothing, but ties favour it, so it gets every spare arrow
            yield 0, [arrows]
            return
        points, rival = 10 - ring, info[ring]
        for margin, counts in plans(ring + 1, arrows):
            yield margin - (points if rival else 0), [0, *counts]
        if arrows > rival:
            for margin, counts in plans(ring + 1, arrows - rival - 1):
                yield margin + points, [rival + 1, *counts]

    margin, counts = max(plans(0, n), key=lambda plan: (plan[0], plan[1][::-1]))
    return counts if margin > 0 else [-1]
