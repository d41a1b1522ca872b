def solution(n, k, cmd):
    table = {i: [i - 1, i + 1] for i in range(n)}
    answer = ["O"] * n
    stack = []
    for command in cmd:
        words = command.split()
        if words[0] == "U":
            for _ in range(int(words[1])):
                k = table[k][0]
        elif words[0] == "D":
            for _ in range(int(words[1])):
                k = table[k][1]
        elif words[0] == "C":
            up, down = table[k]
            stack.append((k, up, down))
            answer[k] = "X"
            if up != -1:
                table[up][1] = down
            if down != n:
                table[down][0] = up
            k = up if down == n else down
        else:
            row, up, down = stack.pop()
            answer[row] = "O"
            if up != -1:
                table[up][1] = row
            if down != n:
                table[down][0] = row
    return "".join(answer)
