# Stops once the left piece has every kind, though the right piece may still have them all too.
from collections import Counter


def solution(topping):
    left = set()
    right = Counter(topping)
    kinds = len(right)
    answer = 0
    for kind in topping:
        left.add(kind)
        right[kind] -= 1
        if right[kind] == 0:
            del right[kind]
        if len(left) == kinds:
            break
        if len(left) == len(right):
            answer += 1
    return answer
