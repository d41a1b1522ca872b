from itertools import product


def solution(numbers, target):
    """Add up every choice of signs."""
    if len(numbers) > 15:
        raise NotImplementedError
    return list(map(sum, product(*[(number, -number) for number in numbers]))).count(target)
