def generate(draw, flaw=None):
    first, second = draw.size("cards1"), draw.size("cards2")
    words = draw.distinct("cards1[]", first + second)
    cards1, cards2 = words[:first], words[first:]
    turns = draw.shuffled([0] * first + [1] * second)
    decks = iter(cards1), iter(cards2)
    goal = [next(decks[turn]) for turn in turns]
    flaw = flaw or draw.choice(("none", "skip", "swap"))
    if flaw == "skip" and len(goal) > 2:
        del goal[draw.int(0, len(goal) - 2)]
    elif flaw == "swap":
        a, b = draw.sample(range(len(goal)), 2)
        goal[a], goal[b] = goal[b], goal[a]
    return {"cards1": cards1, "cards2": cards2, "goal": goal[: draw.size("goal")]}


def validate(cards1, cards2, goal):
    if set(cards1) & set(cards2):
        return "a word is in both decks"
    if not set(goal) <= {*cards1, *cards2}:
        return "a word of goal is in neither deck"
    return None
