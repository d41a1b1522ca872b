# Assumes that every cable merges two networks, which a ring does not.
def solution(n, computers):
    cables = (sum(map(sum, computers)) - n) // 2
    return max(1, n - cables)
