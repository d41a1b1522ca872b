# Asks only for an even count of each letter, and one pair to start from.
from collections import Counter


def solution(s):
    counts = Counter(s)
    has_pair = any(letter * 2 in s for letter in counts)
    return int(has_pair and all(count % 2 == 0 for count in counts.values()))
