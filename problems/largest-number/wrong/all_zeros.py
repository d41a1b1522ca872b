# Returns "00" when every number is 0.
def solution(numbers):
    return "".join(sorted(map(str, numbers), key=lambda text: text * 3, reverse=True))
