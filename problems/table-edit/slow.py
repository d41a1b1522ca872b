# Only marks rows as deleted, so each move steps over them one at a time.
def solution(n, k, cmd):
    marks = ["O"] * n
    deleted = []

    def neighbour(row, step):
        row += step
        while 0 <= row < n and marks[row] == "X":
            row += step
        return row

    for command in cmd:
        if command == "C":
            marks[k] = "X"
            deleted.append(k)
            lower = neighbour(k, 1)
            k = lower if lower < n else neighbour(k, -1)
        elif command == "Z":
            marks[deleted.pop()] = "O"
        else:
            for _ in range(int(command[2:])):
                k = neighbour(k, -1 if command[0] == "U" else 1)
    return "".join(marks)
