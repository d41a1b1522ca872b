# Counts every later price that is not lower, with no stop at the first fall.
def solution(prices):
    answer = []
    for i, price in enumerate(prices):
        seconds = sum(prices[j] >= price for j in range(i + 1, len(prices)))
        answer.append(seconds)
    return answer
