from collections import Counter

from judge.pictures import frame, tree

# Accepted solutions try every visiting order, and some copy a list or a set at each step.
MOST_ORDERS = 100_000
TREE = {"en": "S is a sheep, W a wolf", "ko": "S는 양, W는 늑대"}


def generate(draw, shape="random", wolves=None):
    """wolves is a percentage."""
    count = draw.size("info")
    parents = draw.parents(count, shape, max_children=2)
    wolves = draw.choice((25, 40, 55)) if wolves is None else wolves
    animals = [0] + [int(draw.chance(wolves / 100)) for _node in draw.each(count - 1)]
    if count > 6:  # or many large trees would end at the root
        animals[1] = 0
    links = [(parent, node) for node, parent in enumerate(parents) if node]
    while has_too_many_orders(animals, links):
        animals[draw.choice([node for node in range(1, count) if not animals[node]])] = 1
    names = [0, *draw.permutation(count - 1)]
    info = [animal for _name, animal in sorted(zip(names, animals))]
    return {"info": info, "edges": draw.shuffled([[names[parent], names[node]] for parent, node in links])}


def validate(info, edges):
    if info[0] != 0:
        return "the root holds a wolf"
    if max(Counter(parent for parent, _child in edges).values()) > 2:
        return "a node has more than two children"
    reached = {0}
    for _level in edges:
        reached |= {child for parent, child in edges if parent in reached}
    if len(reached) < len(info):
        return "the edges are not one tree rooted at 0"
    return "there are too many visiting orders to try" if has_too_many_orders(info, edges) else None


def next_nodes(info, edges, visited):
    lead = len(visited) - 2 * sum(info[node] for node in visited)
    return [
        child for parent, child in edges if parent in visited and child not in visited and lead > info[child]
    ]


def has_too_many_orders(info, edges):
    orders, total = {frozenset([0]): 1}, 0
    while orders and total <= MOST_ORDERS:
        longer = Counter()
        for visited, count in orders.items():
            for node in next_nodes(info, edges, visited):
                longer[visited | {node}] += count
        orders, total = longer, total + sum(longer.values())
    return total > MOST_ORDERS


def picture(info, edges):
    orders, seen = [[0]], set()
    for order in orders:
        for node in next_nodes(info, edges, order):
            if (visited := frozenset([*order, node])) not in seen:
                seen.add(visited)
                orders.append([*order, node])
    best = max(orders, key=lambda order: sum(1 - info[node] for node in order))
    names = {node: f"{node} {'SW'[animal]}" for node, animal in enumerate(info)}
    for length, node in enumerate(best, 1):
        wolves = sum(info[visited] for visited in best[:length])
        english = f"Visit node {node}: sheep {length - wolves}, wolves {wolves}."
        korean = f"{node}번 노드 방문: 양 {length - wolves}마리, 늑대 {wolves}마리."
        if length == len(best):
            english += " No order gathers more."
            korean += " 어떤 순서로도 더 모을 수 없습니다."
        yield frame({"en": english, "ko": korean}, tree(TREE, 0, edges, best[:length], names))
