# Counts a way as soon as the total equals the target, with items still unused.
def solution(numbers, target):
    def count(index, total):
        if total == target:
            return 1
        if index == len(numbers):
            return 0
        return count(index + 1, total + numbers[index]) + count(index + 1, total - numbers[index])

    return count(0, 0)
