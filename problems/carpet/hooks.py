from math import isqrt

from judge.pictures import frame, grid

CARPET = {"en": "carpet", "ko": "카펫"}
WIDEST_PICTURE = 30


def generate(draw, inner_up_to=None):
    """inner_up_to spreads the sides of the yellow part evenly, whatever the size of the test."""
    if inner_up_to:
        width, height = draw.int(1, inner_up_to), draw.int(1, inner_up_to)
        return {"brown": 2 * (width + height) + 4, "yellow": width * height}
    half_ring = draw.size("brown") // 2
    inner_sides = half_ring - 2  # the yellow part's width plus its height
    height = draw.number(1, inner_sides // 2)
    return {"brown": 2 * half_ring, "yellow": (inner_sides - height) * height}


def _size(brown, yellow):
    for inner in range(1, isqrt(yellow) + 1):
        if yellow % inner == 0 and 2 * (inner + yellow // inner) + 4 == brown:
            return yellow // inner + 2, inner + 2
    return None


def validate(brown, yellow):
    return None if _size(brown, yellow) else "no carpet has these counts"


def picture(brown, yellow):
    """Each rectangle of the right area, from the squarest to the one that fits."""
    area = brown + yellow
    for height in range(isqrt(area), _size(brown, yellow)[1] - 1, -1):
        if area % height:
            continue
        width = area // height
        inside = (width - 2) * (height - 2)
        english = f"{width} x {height} has {area - inside} brown (#) and {inside} yellow (.): "
        korean = f"{width} x {height}: 갈색(#) {area - inside}칸, 노란색(.) {inside}칸. "
        english += "it fits." if inside == yellow else "only the area fits."
        korean += "개수가 맞습니다." if inside == yellow else "넓이만 맞습니다."
        panels = []
        if width <= WIDEST_PICTURE:
            rows = ["#" * width, *["#" + "." * (width - 2) + "#"] * (height - 2), "#" * width]
            panels.append(grid(CARPET, rows))
        yield frame({"en": english, "ko": korean}, *panels)
