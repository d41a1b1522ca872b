# Says Yes only when both decks are used up.
def solution(cards1, cards2, goal):
    for word in goal:
        if cards1 and cards1[0] == word:
            cards1.pop(0)
        elif cards2 and cards2[0] == word:
            cards2.pop(0)
    return "No" if cards1 or cards2 else "Yes"
