def solution(prices):
    """List every later second with a lower price, and take the first."""
    if len(prices) > 1000:
        raise NotImplementedError
    answer = []
    for i in range(len(prices)):
        lower = [j for j in range(i + 1, len(prices)) if prices[j] < prices[i]]
        answer.append(min(lower, default=len(prices) - 1) - i)
    return answer
