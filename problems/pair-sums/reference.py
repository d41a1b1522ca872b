from itertools import combinations


def solution(numbers):
    return sorted({first + second for first, second in combinations(numbers, 2)})
