# Cuts the circle at every box, where two cuts would do.
def solution(money):
    answer = 0
    for shut in range(len(money)):
        earlier, best = 0, 0
        for amount in money[shut + 1 :] + money[:shut]:
            earlier, best = best, max(best, earlier + amount)
        answer = max(answer, best)
    return answer
