# Assumes that the new number of each set is written last.
def solution(s):
    sets = sorted((part.split(",") for part in s[2:-2].split("},{")), key=len)
    return [int(texts[-1]) for texts in sets]
