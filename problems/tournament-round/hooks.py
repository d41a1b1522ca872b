from judge.pictures import frame, grid

MATCHES = {"en": "matches", "ko": "대진"}
MOST_SHOWN = 16


def generate(draw, close=False):
    low, high = draw.bounds("n")
    n = 2 ** draw.count(low.bit_length() - 1, high.bit_length() - 1)
    a = draw.number(1, n) if draw.chance(0.3) else draw.int(1, n)
    # Players at any distance mostly meet in the final, so the distance is drawn by its magnitude.
    reach = 3 if close else 2 ** draw.int(1, n.bit_length())
    b = draw.int(max(1, a - reach), min(n, a + reach) - 1)
    return {"n": n, "a": a, "b": b + (b >= a)}


def validate(n, a, b):
    if n & (n - 1):
        return "n is not a power of two"
    return "a and b are the same player" if a == b else None


def picture(n, a, b):
    number = 1
    while a != b:
        meet = (a + 1) // 2 == (b + 1) // 2
        english = f"Round {number}: a is number {a} and b is number {b}. "
        korean = f"{number}라운드: a는 {a}번, b는 {b}번입니다. "
        english += "They meet." if meet else "They are in different matches."
        korean += "둘이 만납니다." if meet else "서로 다른 경기입니다."
        matches = range(1, n // 2 + 1) if n <= MOST_SHOWN else sorted({(a + 1) // 2, (b + 1) // 2})
        names = {a: "(a)", b: "(b)"}
        pairs = [[f"{x}{names.get(x, '')}" for x in (2 * match - 1, 2 * match)] for match in matches]
        marks = [
            (place, (x + 1) % 2)
            for place, match in enumerate(matches)
            for x in (a, b)
            if (x + 1) // 2 == match
        ]
        yield frame({"en": english, "ko": korean}, grid(MATCHES, pairs, marks))
        n, a, b, number = n // 2, (a + 1) // 2, (b + 1) // 2, number + 1
