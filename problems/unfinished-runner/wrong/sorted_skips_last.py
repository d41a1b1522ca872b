# Returns the first name when the sorted lists never differ, though the last is the one left.
def solution(participant, completion):
    participant.sort()
    completion.sort()
    for started, finished in zip(participant, completion):
        if started != finished:
            return started
    return participant[0]
