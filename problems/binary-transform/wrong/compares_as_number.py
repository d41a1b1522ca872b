# Compares the string's value with 1, so "01" looks finished.
def solution(s):
    steps = zeros = 0
    while int(s, 2) != 1:
        steps += 1
        zeros += s.count("0")
        s = bin(s.count("1"))[2:]
    return [steps, zeros]
