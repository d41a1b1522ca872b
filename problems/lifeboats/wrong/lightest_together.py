# Pairs the lightest people with each other, which wastes their spare room.
def solution(people, limit):
    people.sort()
    boats = 0
    i = 0
    while i < len(people):
        i += 2 if i + 1 < len(people) and people[i] + people[i + 1] <= limit else 1
        boats += 1
    return boats
