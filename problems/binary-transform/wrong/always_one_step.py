# Checks for "1" only after a step, so a string that starts as "1" takes one too.
def solution(s):
    steps = zeros = 0
    while True:
        steps += 1
        zeros += s.count("0")
        s = bin(s.count("1"))[2:]
        if s == "1":
            return [steps, zeros]
