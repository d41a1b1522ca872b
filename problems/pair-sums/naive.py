def solution(numbers):
    """Ask of each possible total whether some item has its partner elsewhere in the list."""
    others = [numbers[:i] + numbers[i + 1 :] for i in range(len(numbers))]
    return [
        total
        for total in range(2 * max(numbers) + 1)
        if any(total - number in rest for number, rest in zip(numbers, others))
    ]
