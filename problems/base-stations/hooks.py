from judge.pictures import frame, grid

# Placing stations one at a time has to pass, so no input needs more than this many.
MOST_NEW_STATIONS = 1_000_000
MOST_BUILDINGS_DRAWN = 30
ROW = {"en": "S station, N new, = covered", "ko": "S 기존, N 신규, = 신호 닿음"}
GAPS = {"en": "first, last, new stations", "ko": "시작, 끝, 새 기지국 수"}


def generate(draw):
    """Mostly keeps stations few and their reach short, so that some buildings are left uncovered."""
    n = draw.size("n")
    count = draw.size("stations", at_most=n if draw.chance(0.2) else max(1, n // 4))
    low, high = draw.bounds("w")
    low = max(low, (n + MOST_NEW_STATIONS - 1) // MOST_NEW_STATIONS // 2)
    w = draw.number(low, max(low, min(high, n // (3 * count))))
    return {"stations": sorted(draw.sample(range(1, n + 1), count)), "w": w}


def validate(n, stations, w):
    if n > MOST_NEW_STATIONS * (2 * w + 1):
        return f"n is more than {MOST_NEW_STATIONS} times 2 * w + 1"
    return None


def picture(n, stations, w):
    gaps = []
    for before, after in zip([-w, *stations], [*stations, n + w + 1]):
        first, last = before + w + 1, after - w - 1
        if first <= last:
            gaps.append((first, last, len(range(first, last + 1, 2 * w + 1))))
    total = sum(needed for _first, _last, needed in gaps)
    at_start = {
        "en": f"Uncovered stretches: {len(gaps)}.",
        "ko": f"신호가 닿지 않는 구간은 {len(gaps)}개입니다.",
    }
    at_end = {"en": f"New stations needed: {total}.", "ko": f"새 기지국은 {total}개 필요합니다."}
    if n > MOST_BUILDINGS_DRAWN:
        yield frame(at_end, grid(GAPS, gaps or [("-", "-", 0)]))
        return

    def buildings(new):
        signs = {b: "=" for p in [*stations, *new] for b in range(max(1, p - w), min(n, p + w) + 1)}
        signs |= dict.fromkeys(stations, "S") | dict.fromkeys(new, "N")
        numbers = range(1, n + 1)
        return grid(ROW, [numbers, [signs.get(b, ".") for b in numbers]], [(1, p - 1) for p in new])

    yield frame(at_start, buildings([]))
    new = [min(b + w, last) for first, last, _needed in gaps for b in range(first, last + 1, 2 * w + 1)]
    yield frame(at_end, buildings(new))
