from judge.pictures import frame, tree

TOWERS = {"en": "towers", "ko": "송전탑"}


def generate(draw, shape="random"):
    return {"wires": [sorted(wire) for wire in draw.tree(draw.size("n"), shape=shape)]}


def reached_from_tower_1(wires):
    reached, count = {1}, 0
    while len(reached) > count:
        count = len(reached)
        for wire in wires:
            if not reached.isdisjoint(wire):
                reached.update(wire)
    return reached


def validate(n, wires):
    return None if len(reached_from_tower_1(wires)) == n else "the wires are not one tree"


def picture(n, wires):
    differences = []
    for cut in wires:
        far = set(range(1, n + 1)) - reached_from_tower_1([wire for wire in wires if wire != cut])
        differences.append(abs(n - 2 * len(far)))
        english = (
            f"Cut {cut[0]}-{cut[1]}: groups of {n - len(far)} and {len(far)} differ by {differences[-1]}."
            f" Least so far: {min(differences)}."
        )
        korean = (
            f"{cut[0]}-{cut[1]} 전선을 끊으면 {n - len(far)}개와 {len(far)}개, 차이는 {differences[-1]}."
            f" 지금까지 최소는 {min(differences)}입니다."
        )
        yield frame({"en": english, "ko": korean}, tree(TOWERS, 1, wires, far))
