def solution(board, moves):
    basket = []
    answer = 0
    for move in moves:
        for row in board:
            doll = row[move - 1]
            if doll != 0:
                row[move - 1] = 0
                basket.append(doll)
                break
        if len(basket) >= 2 and basket[-1] == basket[-2]:
            del basket[-2:]
            answer += 2
    return answer
