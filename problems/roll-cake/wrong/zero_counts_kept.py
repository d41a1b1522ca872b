# Leaves a kind in the Counter when its count reaches 0, so len() still counts it.
from collections import Counter


def solution(topping):
    left = set()
    right = Counter(topping)
    answer = 0
    for kind in topping[:-1]:
        left.add(kind)
        right[kind] -= 1
        if len(left) == len(right):
            answer += 1
    return answer
