# Takes row n - 1 to be the last row, even after it has been deleted.
def solution(n, k, cmd):
    rows = list(range(n))
    deleted = []
    for command in cmd:
        if command[0] == "U":
            k -= int(command[2:])
        elif command[0] == "D":
            k += int(command[2:])
        elif command == "C":
            row = rows.pop(k)
            deleted.append((k, row))
            if row == n - 1:
                k -= 1
        else:
            place, row = deleted.pop()
            rows.insert(place, row)
            if place <= k:
                k += 1
    left = set(rows)
    return "".join("O" if row in left else "X" for row in range(n))
