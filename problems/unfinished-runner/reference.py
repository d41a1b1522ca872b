from collections import Counter


def solution(participant, completion):
    unfinished = Counter(participant) - Counter(completion)
    return next(iter(unfinished))
