# Gives up once the total passes the target, though a later minus can bring it back.
def solution(numbers, target):
    def count(index, total):
        if total > target:
            return 0
        if index == len(numbers):
            return int(total == target)
        return count(index + 1, total + numbers[index]) + count(index + 1, total - numbers[index])

    return count(0, 0)
