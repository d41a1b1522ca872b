from itertools import pairwise


def solution(phone_book):
    # In dictionary order, the numbers that start with a number come straight after it.
    return not any(later.startswith(number) for number, later in pairwise(sorted(phone_book)))
