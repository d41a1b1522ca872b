import re
from collections import Counter


def solution(s):
    """The first number is in every set, the second in all but one, and so on."""
    counts = Counter(re.findall("[0-9]+", s))
    sequence = [0] * len(counts)
    for text, count in counts.items():
        sequence[len(counts) - count] = int(text)
    return sequence
