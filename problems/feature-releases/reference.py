def solution(progresses, speeds):
    releases = []
    release_day = 0
    for progress, speed in zip(progresses, speeds):
        days = (100 - progress + speed - 1) // speed  # rounded up
        if days > release_day:
            release_day = days
            releases.append(0)
        releases[-1] += 1
    return releases
