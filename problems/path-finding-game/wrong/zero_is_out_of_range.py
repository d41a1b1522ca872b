# Starts with the open range 0 < x < 100000, which loses nodes at either end.
import sys

sys.setrecursionlimit(10**6)


def solution(nodeinfo):
    preorder, postorder = [], []

    def visit(nodes, low, high):
        nodes = [(y, x, number) for y, x, number in nodes if low < x < high]
        if nodes:
            _y, x, number = max(nodes)
            preorder.append(number)
            visit(nodes, low, x)
            visit(nodes, x, high)
            postorder.append(number)

    visit([(y, x, i + 1) for i, (x, y) in enumerate(nodeinfo)], 0, 100000)
    return [preorder, postorder]
