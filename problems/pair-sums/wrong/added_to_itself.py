# Starts the inner loop at i, so an item is added to itself.
def solution(numbers):
    sums = set()
    for i in range(len(numbers) - 1):
        for j in range(i, len(numbers)):
            sums.add(numbers[i] + numbers[j])
    return sorted(sums)
