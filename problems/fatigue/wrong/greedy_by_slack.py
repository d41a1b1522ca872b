# Sorts by need minus cost and enters whatever it can, even a dungeon best left out.
def solution(k, dungeons):
    count = 0
    for need, cost in sorted(dungeons, key=lambda dungeon: (dungeon[1] - dungeon[0], dungeon[1])):
        if k >= need:
            k -= cost
            count += 1
    return count
