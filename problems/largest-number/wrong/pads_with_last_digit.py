# Pads each number to four digits with its last digit, instead of repeating all of it.
def solution(numbers):
    texts = sorted(map(str, numbers), key=lambda text: text.ljust(4, text[-1]), reverse=True)
    return "".join(texts).lstrip("0") or "0"
