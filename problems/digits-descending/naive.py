def solution(n):
    """Count each digit by arithmetic, then write out the nines, the eights and so on."""
    counts = [0] * 10
    while n:
        counts[n % 10] += 1
        n //= 10
    answer = 0
    for digit in range(9, -1, -1):
        for _copy in range(counts[digit]):
            answer = answer * 10 + digit
    return answer
