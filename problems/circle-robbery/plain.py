def solution(money):
    n = len(money)
    with_first = [0] * n
    with_first[0] = money[0]
    with_first[1] = money[0]
    for i in range(2, n - 1):
        with_first[i] = max(with_first[i - 1], with_first[i - 2] + money[i])
    without_first = [0] * n
    without_first[1] = money[1]
    for i in range(2, n):
        without_first[i] = max(without_first[i - 1], without_first[i - 2] + money[i])
    return max(max(with_first), max(without_first))
