# Removes repeated items before adding, which loses the sum of two equal items.
from itertools import combinations


def solution(numbers):
    return sorted({a + b for a, b in combinations(set(numbers), 2)})
