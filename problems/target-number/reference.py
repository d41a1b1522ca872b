from functools import cache


def solution(numbers, target):
    # Many choices of signs reach the same total at the same index, so each pair is worked out once.
    @cache
    def count(index, total):
        if index == len(numbers):
            return 1 if total == target else 0
        return count(index + 1, total + numbers[index]) + count(index + 1, total - numbers[index])

    return count(0, 0)
