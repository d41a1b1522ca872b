# Takes the best cell that is allowed in each row, without looking ahead.
def solution(land):
    total = 0
    last = -1
    for row in land:
        last = max((j for j in range(4) if j != last), key=row.__getitem__)
        total += row[last]
    return total
