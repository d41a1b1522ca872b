def solution(n, k, cmd):
    """List the remaining rows afresh for each command."""
    if n > 1000:
        raise NotImplementedError
    deleted = []
    for command in cmd:
        gone = set(deleted)
        rows = [row for row in range(n) if row not in gone]
        place = rows.index(k)
        if command[0] == "U":
            k = rows[place - int(command[2:])]
        elif command[0] == "D":
            k = rows[place + int(command[2:])]
        elif command == "C":
            deleted.append(k)
            k = rows[place - 1] if k == rows[-1] else rows[place + 1]
        else:
            deleted.pop()
    return "".join("X" if row in deleted else "O" for row in range(n))
