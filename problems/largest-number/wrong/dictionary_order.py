# Sorts the numbers in reverse dictionary order, which puts 30 before 3.
def solution(numbers):
    return "".join(sorted(map(str, numbers), reverse=True)).lstrip("0") or "0"
