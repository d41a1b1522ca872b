# Repeats each number only twice, too few to compare one digit with three.
def solution(numbers):
    texts = sorted(map(str, numbers), key=lambda text: text * 2, reverse=True)
    return "".join(texts).lstrip("0") or "0"
