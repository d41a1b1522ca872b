def generate(draw, rings=None):
    """rings keeps the rival to that many of the highest rings, where the match is close."""
    info = [0] * draw.size("info")
    for _arrow in draw.each(draw.size("n")):
        info[draw.number(0, (rings or len(info)) - 1)] += 1
    return {"info": info}


def validate(n, info):
    return None if sum(info) == n else "info does not add up to n"
