OPENER = {")": "(", "]": "[", "}": "{"}


def is_balanced(text):
    still_open = []
    for bracket in text:
        if bracket not in OPENER:
            still_open.append(bracket)
        elif not still_open or still_open.pop() != OPENER[bracket]:
            return False
    return not still_open


def solution(s):
    return sum(is_balanced(s[x:] + s[:x]) for x in range(len(s)))
