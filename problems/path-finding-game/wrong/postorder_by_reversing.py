# Takes the postorder to be the preorder backwards.
def solution(nodeinfo):
    preorder = []
    pending = [[(y, x, i + 1) for i, (x, y) in enumerate(nodeinfo)]]
    while pending:
        if nodes := pending.pop():
            _y, x, number = max(nodes)
            preorder.append(number)
            pending.append([node for node in nodes if node[1] > x])
            pending.append([node for node in nodes if node[1] < x])
    return [preorder, preorder[::-1]]
