# Counts names in joined text, where one name can be part of another.
def solution(want, number, discount):
    answer = 0
    for day in range(len(discount) - 9):
        text = " ".join(discount[day : day + 10])
        if all(text.count(product) >= units for product, units in zip(want, number)):
            answer += 1
    return answer
