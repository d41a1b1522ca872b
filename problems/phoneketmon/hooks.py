def generate(draw, percent=None):
    """percent is how many kinds there are to draw from, for every 100 creatures."""
    length = draw.size("nums") // 2 * 2
    if percent is None:
        return {"nums": draw.value("nums", length)}
    kinds = draw.distinct("nums[]", max(1, length * percent // 100))
    return {"nums": [draw.choice(kinds) for _creature in draw.each(length)]}


def validate(nums):
    return "the length of nums is odd" if len(nums) % 2 else None
