# Recurses once for each level without raising Python's recursion limit.
def solution(nodeinfo):
    preorder, postorder = [], []

    def visit(nodes):
        if nodes:
            root = nodes[0]
            preorder.append(root + 1)
            visit([i for i in nodes if nodeinfo[i][0] < nodeinfo[root][0]])
            visit([i for i in nodes if nodeinfo[i][0] > nodeinfo[root][0]])
            postorder.append(root + 1)

    visit(sorted(range(len(nodeinfo)), key=lambda i: -nodeinfo[i][1]))
    return [preorder, postorder]
