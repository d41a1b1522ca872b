MODULUS = 1234567


def solution(n):
    term, following = 0, 1
    for _ in range(n):
        term, following = following, (term + following) % MODULUS
    return term
