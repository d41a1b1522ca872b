from collections import Counter


def solution(topping):
    left = set()
    right = Counter(topping)
    fair = 0
    for kind in topping:
        left.add(kind)
        right[kind] -= 1
        if right[kind] == 0:
            del right[kind]
        if len(left) == len(right):
            fair += 1
    return fair
