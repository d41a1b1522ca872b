# Ends the loop one place early, so the cut before the last topping is never tried.
from collections import Counter


def solution(topping):
    left = set()
    right = Counter(topping)
    answer = 0
    for i in range(1, len(topping) - 1):
        kind = topping[i - 1]
        left.add(kind)
        right[kind] -= 1
        if right[kind] == 0:
            del right[kind]
        if len(left) == len(right):
            answer += 1
    return answer
