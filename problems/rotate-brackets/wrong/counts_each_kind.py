# Keeps a depth for each kind of bracket, and so accepts pairs that cross.
def is_balanced(text):
    for opener, closer in ("()", "[]", "{}"):
        depth = 0
        for bracket in text:
            depth += (bracket == opener) - (bracket == closer)
            if depth < 0:
                return False
        if depth:
            return False
    return True


def solution(s):
    return sum(is_balanced(s[x:] + s[:x]) for x in range(len(s)))
