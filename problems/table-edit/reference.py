def solution(n, k, cmd):
    # A linked list. Row i is node i + 1, and nodes 0 and n + 1 guard the ends.
    above = list(range(-1, n + 1))
    below = list(range(1, n + 3))
    selected = k + 1
    deleted = []
    for command in cmd:
        if command == "C":
            deleted.append(selected)
            upper, lower = above[selected], below[selected]
            below[upper], above[lower] = lower, upper
            selected = upper if lower > n else lower
        elif command == "Z":
            node = deleted.pop()  # it still points at its old neighbours
            below[above[node]] = above[below[node]] = node
        else:
            direction, distance = command.split()
            links = above if direction == "U" else below
            for _ in range(int(distance)):
                selected = links[selected]
    letters = ["O"] * n
    for node in deleted:
        letters[node - 1] = "X"
    return "".join(letters)
