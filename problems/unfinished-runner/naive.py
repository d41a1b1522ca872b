def solution(participant, completion):
    return next(name for name in participant if participant.count(name) > completion.count(name))
