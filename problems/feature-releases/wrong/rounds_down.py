# Rounds the number of days down.
def solution(progresses, speeds):
    days = [(100 - progress) // speed for progress, speed in zip(progresses, speeds)]
    answer = []
    while days:
        first = days.pop(0)
        answer.append(1)
        while days and days[0] <= first:
            days.pop(0)
            answer[-1] += 1
    return answer
