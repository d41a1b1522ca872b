def solution(people, limit):
    weights = sorted(people)
    lightest, heaviest = 0, len(weights) - 1
    boats = 0
    while lightest <= heaviest:
        # The heaviest person leaves now, with the lightest if the two fit.
        if weights[lightest] + weights[heaviest] <= limit:
            lightest += 1
        heaviest -= 1
        boats += 1
    return boats
