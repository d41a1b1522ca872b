# Puts the digits in a set, which drops repeated ones.
def solution(n):
    return int("".join(sorted(set(str(n)), reverse=True)))
