def generate(draw):
    s = draw.value("s")
    if "1" not in s:
        place = draw.int(0, len(s) - 1)
        s = s[:place] + "1" + s[place + 1 :]
    return {"s": s}


def validate(s):
    return None if "1" in s else "s has no 1"
