# Counts the subsets that add up to (sum - target) // 2, even when that difference is odd.
def solution(numbers, target):
    sums = [0]
    for number in numbers:
        sums += [total + number for total in sums]
    return sums.count((sum(numbers) - target) // 2)
