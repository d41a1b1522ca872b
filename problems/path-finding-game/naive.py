def solution(nodeinfo):
    """Spell each node's way from the root in L and R, then sort the spellings."""
    at = {}
    for i in sorted(range(len(nodeinfo)), key=lambda i: -nodeinfo[i][1]):
        way = ""
        while way in at:
            way += "L" if nodeinfo[i][0] < nodeinfo[at[way]][0] else "R"
        at[way] = i
    preorder = sorted(at)
    postorder = sorted(at, key=lambda way: way + "Z")
    return [[at[way] + 1 for way in order] for order in (preorder, postorder)]
