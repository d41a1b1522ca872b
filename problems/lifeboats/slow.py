# Searches everyone who is waiting for each person's partner.
def solution(people, limit):
    waiting = sorted(people)
    boats = 0
    while waiting:
        heaviest = waiting.pop()
        partners = [weight for weight in waiting if weight + heaviest <= limit]
        if partners:
            waiting.remove(max(partners))
        boats += 1
    return boats
