def solution(prices):
    held = [0] * len(prices)
    waiting = []  # the seconds whose price has not fallen yet, with the highest price on top
    for now, price in enumerate(prices):
        while waiting and prices[waiting[-1]] > price:
            start = waiting.pop()
            held[start] = now - start
        waiting.append(now)
    for start in waiting:
        held[start] = len(prices) - 1 - start
    return held
