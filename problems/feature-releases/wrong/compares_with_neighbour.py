# Compares each feature with the one before it, not with the day of the release.
import math


def solution(progresses, speeds):
    days = [math.ceil((100 - progress) / speed) for progress, speed in zip(progresses, speeds)]
    answer = [1]
    for i in range(1, len(days)):
        if days[i] <= days[i - 1]:
            answer[-1] += 1
        else:
            answer.append(1)
    return answer
