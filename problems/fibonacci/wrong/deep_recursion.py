# Recurses n calls deep, past Python's recursion limit.
def solution(n):
    known = {0: 0, 1: 1}

    def term(i):
        if i not in known:
            known[i] = (term(i - 1) + term(i - 2)) % 1234567
        return known[i]

    return term(n)
