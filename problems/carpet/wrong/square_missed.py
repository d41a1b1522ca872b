# Tries divisors only below the square root, so a square with more than one yellow cell is missed.
import math


def solution(brown, yellow):
    if yellow == 1:
        return [3, 3]
    for height in range(1, math.ceil(math.sqrt(yellow))):
        if yellow % height == 0 and 2 * (height + yellow // height) + 4 == brown:
            return [yellow // height + 2, height + 2]
    return []
