# Takes from a column without checking that it is empty, so a 0 lands in the basket.
def solution(board, moves):
    basket = []
    vanished = 0
    for move in moves:
        for row in board:
            doll, row[move - 1] = row[move - 1], 0
            if doll:
                break
        if basket[-1:] == [doll]:
            basket.pop()
            vanished += 2
        else:
            basket.append(doll)
    return vanished
