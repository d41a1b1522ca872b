def solution(s):
    steps = zeros = 0
    while s != "1":
        steps += 1
        zeros += s.count("0")
        s = format(s.count("1"), "b")
    return [steps, zeros]
