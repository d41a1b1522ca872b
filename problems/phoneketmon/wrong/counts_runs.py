# Counts a new kind at each change of number, without sorting first.
def solution(nums):
    kinds = 1
    for i in range(1, len(nums)):
        if nums[i] != nums[i - 1]:
            kinds += 1
    return min(kinds, len(nums) // 2)
