# Takes the remainder of each part, but not of their sum.
def solution(n):
    terms = [0, 1]
    for i in range(2, n + 1):
        terms.append(terms[i - 1] % 1234567 + terms[i - 2] % 1234567)
    return terms[n]
