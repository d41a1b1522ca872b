from collections import Counter

DAYS = 10


def solution(want, number, discount):
    needed = Counter(dict(zip(want, number)))
    first_days = range(len(discount) - DAYS + 1)
    return sum(Counter(discount[day : day + DAYS]) == needed for day in first_days)
