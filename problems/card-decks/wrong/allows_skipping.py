# Checks only that each deck's words come in order, so a card can be skipped.
def solution(cards1, cards2, goal):
    for deck in (cards1, cards2):
        places = [deck.index(word) for word in goal if word in deck]
        if places != sorted(places):
            return "No"
    return "Yes"
