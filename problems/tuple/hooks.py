import re

LONGEST = 500
HIGHEST = 100000
NUMBER = "[1-9][0-9]*"


def generate(draw, most=60):
    """most is the length of the sequence at the largest size."""
    sequence = []
    for _item in draw.each(draw.count(1, most)):
        number = draw.number(1, HIGHEST)
        step = 1 if number <= HIGHEST // 2 else -1
        while number in sequence:
            number += step
        sequence.append(number)
    sets = [",".join(map(str, draw.shuffled(sequence[: end + 1]))) for end in range(len(sequence))]
    return {"s": "{{" + "},{".join(draw.shuffled(sets)) + "}}"}


def validate(s):
    parts = s[2:-2].split("},{")
    if s[:2] + s[-2:] != "{{}}" or not all(re.fullmatch(f"{NUMBER}(,{NUMBER})*", part) for part in parts):
        return "s is not a set of sets of numbers"
    if len(parts) > LONGEST:
        return f"the sequence has more than {LONGEST} numbers"
    previous = set()
    for size, texts in enumerate(sorted((part.split(",") for part in parts), key=len), 1):
        current = set(texts)
        if not len(texts) == len(current) == size or not previous < current:
            return "the sets are not the prefixes of one sequence of different numbers"
        previous = current
    if any(int(text) > HIGHEST for text in previous):
        return f"a number is above {HIGHEST}"
    return None
