from bisect import bisect

from judge.pictures import frame, grid, row

MOST_LEVELS = 1000
POINTS = {"en": "nodes by x and y", "ko": "좌표 순으로 놓은 노드"}
PREORDER = {"en": "preorder", "ko": "전위 순회"}
POSTORDER = {"en": "postorder", "ko": "후위 순회"}


def generate(draw, shape="random"):
    count = draw.size("nodeinfo", at_most=MOST_LEVELS if shape == "path" else None)
    parents = draw.parents(count, shape, max_children=2)
    depths, left_to_right, taken = [0], [0], {}
    for index in draw.each(count - 1):
        node = index + 1
        parent = parents[node]
        is_right = taken[parent] = not taken[parent] if parent in taken else draw.chance(0.5)
        left_to_right.insert(left_to_right.index(parent) + is_right, node)
        depths.append(depths[parent] + 1)
    xs = sorted(draw.distinct("nodeinfo[][0]", count))
    ys = sorted(draw.distinct("nodeinfo[][1]", max(depths) + 1), reverse=True)
    return {"nodeinfo": draw.shuffled([[x, ys[depths[node]]] for x, node in zip(xs, left_to_right)])}


def validate(nodeinfo):
    if len({x for x, _y in nodeinfo}) < len(nodeinfo):
        return "two nodes have the same x"
    levels = {}
    for x, y in sorted(nodeinfo, key=lambda point: -point[1]):
        levels.setdefault(y, []).append(x)
    if len(levels) > MOST_LEVELS:
        return "the tree has too many levels"
    # The higher nodes cut the x axis into gaps. A gap takes one child, of a node at its edge.
    higher, parents = [], set()
    for level in levels.values():
        gaps = {bisect(higher, x) for x in level}
        if len(gaps) < len(level):
            return "two nodes compete for one place in the tree"
        if higher and any(parents.isdisjoint(higher[max(gap - 1, 0) : gap + 1]) for gap in gaps):
            return "nodes of one depth differ in y"
        higher, parents = sorted(higher + level), set(level)
    return None


def picture(nodeinfo):
    nodes = sorted((x, y, number) for number, (x, y) in enumerate(nodeinfo, 1))
    ys = sorted({y for _x, y in nodeinfo}, reverse=True)
    cells = [[number if y == level else "." for _x, y, number in nodes] for level in ys]
    preorder, postorder = [], []
    pending = [(0, len(nodes), False)]
    while pending:
        start, end, is_done = pending.pop()
        if start == end:
            continue
        top = max(range(start, end), key=lambda place: nodes[place][1])
        _x, y, number = nodes[top]
        if is_done:
            postorder.append(number)
            english = f"Nothing is left below node {number}: it joins the postorder."
            korean = f"{number}번 노드 아래를 모두 돌았으므로 후위 순회에 적습니다."
        else:
            preorder.append(number)
            pending += [(start, end, True), (top + 1, end, False), (start, top, False)]
            english = f"Arrive at node {number}: it joins the preorder."
            korean = f"{number}번 노드에 도착해 전위 순회에 적습니다."
        points = grid(POINTS, cells, [(ys.index(y), top)])
        yield frame({"en": english, "ko": korean}, points, row(PREORDER, preorder), row(POSTORDER, postorder))
