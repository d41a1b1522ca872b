from functools import cmp_to_key


def compare(a, b):
    """Negative when a should go first, which is when a + b is the larger of the two joins."""
    return int(b + a) - int(a + b)


def solution(numbers):
    texts = sorted(map(str, numbers), key=cmp_to_key(compare))
    return "".join(texts).lstrip("0") or "0"
