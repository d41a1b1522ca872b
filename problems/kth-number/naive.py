def solution(array, commands):
    """The k-th smallest is the least item that has k or more items at or below it."""
    answer = []
    for i, j, k in commands:
        part = [item for place, item in enumerate(array, 1) if i <= place <= j]
        answer.append(min(item for item in part if sum(other <= item for other in part) >= k))
    return answer
