# Erases a whole run of equal letters, not two at a time.
import re


def solution(s):
    erased = 1
    while erased:
        s, erased = re.subn(r"(.)\1+", "", s)
    return 0 if s else 1
