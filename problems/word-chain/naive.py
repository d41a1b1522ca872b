from itertools import cycle


def solution(n, words):
    """Play the game, with each player counting their own turns."""
    turns = dict.fromkeys(range(1, n + 1), 0)
    history = []
    for player, word in zip(cycle(turns), words):
        turns[player] += 1
        if history and (history.count(word) > 0 or not history[-1].endswith(word[0])):
            return [player, turns[player]]
        history.append(word)
    return [0, 0]
