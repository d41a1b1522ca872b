import sys

sys.setrecursionlimit(10**4)  # the tree may have 1,000 levels


def solution(nodeinfo):
    preorder, postorder = [], []

    def visit(nodes):
        if not nodes:
            return
        _y, root_x, number = max(nodes)  # the highest point is the root
        preorder.append(number)
        visit([node for node in nodes if node[1] < root_x])
        visit([node for node in nodes if node[1] > root_x])
        postorder.append(number)

    visit([(y, x, number) for number, (x, y) in enumerate(nodeinfo, 1)])
    return [preorder, postorder]
