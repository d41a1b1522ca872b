# Grows a group in a single pass over the wires, which misses those listed too early.
def solution(n, wires):
    answer = n
    for cut in wires:
        group = {cut[0]}
        for a, b in wires:
            if [a, b] != cut and (a in group or b in group):
                group |= {a, b}
        answer = min(answer, abs(n - 2 * len(group)))
    return answer
