# Looks at the front of a deck that has run out.
def solution(cards1, cards2, goal):
    for word in goal:
        if cards1[0] == word:
            cards1.pop(0)
        elif cards2[0] == word:
            cards2.pop(0)
        else:
            return "No"
    return "Yes"
