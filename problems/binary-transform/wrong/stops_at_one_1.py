# Stops as soon as a single 1 is left, without the step that deletes the last zeros.
def solution(s):
    steps = zeros = 0
    while s.count("1") > 1:
        steps += 1
        zeros += s.count("0")
        s = bin(s.count("1"))[2:]
    return [steps, zeros]
