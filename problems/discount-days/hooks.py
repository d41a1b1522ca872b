DAYS = 10


def generate(draw, noise=0.1):
    """The shopping list over and over, now and then reshuffled or interrupted."""
    kinds = draw.size("want")
    products = draw.distinct("want[]", kinds + 1)  # the last is not wanted
    want = products[:kinds]
    basket = want + [draw.choice(want) for _unit in range(DAYS - kinds)]
    discount = []
    for day in draw.each(draw.size("discount")):
        if day == 0 or draw.chance(noise / 4):
            basket = draw.shuffled(basket)
        discount.append(draw.choice(products) if draw.chance(noise) else basket[day % DAYS])
    return {"want": want, "number": [basket.count(product) for product in want], "discount": discount}


def validate(want, number, discount):
    return None if sum(number) == DAYS else f"number does not add up to {DAYS}"
