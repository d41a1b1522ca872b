# Uses `if` for `while`, so a fall settles only the latest waiting price.
def solution(prices):
    answer = list(range(len(prices) - 1, -1, -1))
    stack = []
    for now, price in enumerate(prices):
        if stack and prices[stack[-1]] > price:
            start = stack.pop()
            answer[start] = now - start
        stack.append(now)
    return answer
