from functools import cache


def solution(numbers):
    """Try every number in first place, followed by the best that the others can make."""
    if len(numbers) > 9:
        raise NotImplementedError

    @cache
    def best(texts):
        # The candidates are equally long, so they compare as numbers do.
        return max((text + best(texts[:i] + texts[i + 1 :]) for i, text in enumerate(texts)), default="")

    return str(int(best(tuple(map(str, numbers)))))
