from itertools import combinations


def solution(nums):
    """Try every half."""
    if len(nums) > 12:
        raise NotImplementedError
    return max(len(set(half)) for half in combinations(nums, len(nums) // 2))
