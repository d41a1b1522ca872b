# Pops from a column that has run out of dolls.
def solution(board, moves):
    columns = [[doll for doll in reversed(column) if doll] for column in zip(*board)]
    basket = []
    vanished = 0
    for move in moves:
        doll = columns[move - 1].pop()
        if basket and basket[-1] == doll:
            basket.pop()
            vanished += 2
        else:
            basket.append(doll)
    return vanished
