def solution(s):
    """Delete the zeros one at a time, and write the length in binary by long division."""
    if len(s) > 5000:
        raise NotImplementedError
    digits = list(s)
    answer = [0, 0]
    while digits != ["1"]:
        while "0" in digits:
            digits.remove("0")
            answer[1] += 1
        length, digits = len(digits), []
        while length:
            digits.insert(0, str(length % 2))
            length //= 2
        answer[0] += 1
    return answer
