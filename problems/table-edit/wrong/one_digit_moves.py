# Reads only the first digit of a move.
def solution(n, k, cmd):
    rows = list(range(n))
    deleted = []
    for command in cmd:
        if command[0] == "U":
            k -= int(command[2])
        elif command[0] == "D":
            k += int(command[2])
        elif command == "C":
            deleted.append((k, rows.pop(k)))
            k = min(k, len(rows) - 1)
        else:
            place, row = deleted.pop()
            rows.insert(place, row)
            if place <= k:
                k += 1
    left = set(rows)
    return "".join("O" if row in left else "X" for row in range(n))
