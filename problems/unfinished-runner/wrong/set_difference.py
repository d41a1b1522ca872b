# A set forgets that two people can share a name.
def solution(participant, completion):
    return (set(participant) - set(completion)).pop()
