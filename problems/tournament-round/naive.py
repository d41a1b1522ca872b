def solution(n, a, b):
    """Play every match."""
    if n > 2**14:
        raise NotImplementedError
    players = list(range(1, n + 1))
    number = 1
    while True:
        matches = list(zip(players[::2], players[1::2]))
        if (a, b) in matches or (b, a) in matches:
            return number
        players = [right if right in (a, b) else left for left, right in matches]
        number += 1
