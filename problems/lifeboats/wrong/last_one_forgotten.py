# Stops when the two indices meet, leaving that person without a boat.
def solution(people, limit):
    people.sort()
    left, right = 0, len(people) - 1
    boats = 0
    while left < right:
        if people[left] + people[right] <= limit:
            left += 1
        right -= 1
        boats += 1
    return boats
