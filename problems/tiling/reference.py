MODULUS = 1_000_000_007


def solution(n):
    # A covering ends in one standing domino or two lying ones, so each count is the sum of the last two.
    narrower, ways = 1, 1  # for widths 0 and 1
    for _ in range(n - 1):
        narrower, ways = ways, (ways + narrower) % MODULUS
    return ways
