# Fills a boat up to its weight limit, forgetting that it has two seats.
def solution(people, limit):
    people.sort()
    left, right = 0, len(people) - 1
    boats = 0
    while left <= right:
        load = people[right]
        right -= 1
        while left <= right and load + people[left] <= limit:
            load += people[left]
            left += 1
        boats += 1
    return boats
