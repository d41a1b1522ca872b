def solution(cards1, cards2, goal):
    """The words that goal takes from a deck must be just how that deck begins."""
    for deck in (cards1, cards2):
        taken = [word for word in goal if word in deck]
        if taken != deck[: len(taken)]:
            return "No"
    return "Yes"
