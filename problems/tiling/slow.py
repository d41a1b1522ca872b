# Counts the arrangements for each number of lying pairs, with huge factorials.
from math import factorial


def solution(n):
    total = 0
    for lying in range(n // 2 + 1):
        standing = n - 2 * lying
        total += factorial(lying + standing) // (factorial(lying) * factorial(standing))
    return total % 1000000007
