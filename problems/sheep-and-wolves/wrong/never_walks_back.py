# Only goes down from the current node, and never returns for another branch.
def solution(info, edges):
    def search(node, sheep, wolves):
        sheep, wolves = sheep + 1 - info[node], wolves + info[node]
        if wolves >= sheep:
            return 0
        return max([sheep] + [search(child, sheep, wolves) for parent, child in edges if parent == node])

    return search(0, 0, 0)
