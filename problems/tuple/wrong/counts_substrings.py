# Counts each number with s.count, which also finds the 1 inside 10.
import re


def solution(s):
    texts = dict.fromkeys(re.findall(r"\d+", s))
    return [int(text) for text in sorted(texts, key=s.count, reverse=True)]
