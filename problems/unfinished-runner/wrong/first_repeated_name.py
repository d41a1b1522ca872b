# Assumes that a repeated name is always the one who did not finish.
def solution(participant, completion):
    seen = set()
    for name in participant:
        if name in seen:
            return name
        seen.add(name)
    return (seen - set(completion)).pop()
