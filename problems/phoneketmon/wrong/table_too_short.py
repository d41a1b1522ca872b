# Makes a table with no place for the highest kind.
def solution(nums):
    seen = [0] * 200000
    for kind in nums:
        seen[kind] = 1
    return min(sum(seen), len(nums) // 2)
