# Returns the first day that works, not how many days work.
from collections import Counter


def solution(want, number, discount):
    needed = dict(zip(want, number))
    for day in range(len(discount) - 9):
        if Counter(discount[day : day + 10]) == needed:
            return day + 1
    return 0
