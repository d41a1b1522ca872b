# Does not round the days, so features finished on one day can ship apart.
def solution(progresses, speeds):
    answer = []
    latest = 0
    for progress, speed in zip(progresses, speeds):
        days = (100 - progress) / speed
        if days > latest:
            latest = days
            answer.append(1)
        else:
            answer[-1] += 1
    return answer
