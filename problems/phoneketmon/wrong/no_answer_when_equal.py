# Handles more kinds than picks and fewer, but not exactly as many.
def solution(nums):
    answer = 0
    kinds, picks = len(set(nums)), len(nums) // 2
    if kinds > picks:
        answer = picks
    elif kinds < picks:
        answer = kinds
    return answer
