def solution(board, moves):
    # Each column as a stack, with its top doll last.
    columns = [[doll for doll in reversed(column) if doll] for column in zip(*board)]
    basket = []
    vanished = 0
    for move in moves:
        column = columns[move - 1]
        if not column:
            continue
        doll = column.pop()
        if basket and basket[-1] == doll:
            basket.pop()
            vanished += 2
        else:
            basket.append(doll)
    return vanished
