# Stops one window early.
def solution(want, number, discount):
    answer = 0
    for day in range(len(discount) - 10):
        window = discount[day : day + 10]
        if [window.count(product) for product in want] == number:
            answer += 1
    return answer
