# This passes the published example, and is wrong. Try: judge run submissions/buggy.py
def solution(board, moves):
    basket = []
    answer = 0
    for move in moves:
        for row in board:
            doll = row[move - 1]
            if doll == 0:
                continue
            if basket and basket[-1] == doll:
                basket.pop()
                answer += 2
            else:
                basket.append(doll)
                row[move - 1] = 0
            break
    return answer
