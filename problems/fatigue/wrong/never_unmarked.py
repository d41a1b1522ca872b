# Marks a dungeon as visited and does not unmark it on the way back.
def solution(k, dungeons):
    visited = [False] * len(dungeons)

    def search(energy):
        best = 0
        for i, (need, cost) in enumerate(dungeons):
            if not visited[i] and energy >= need:
                visited[i] = True
                best = max(best, 1 + search(energy - cost))
        return best

    return search(k)
