def solution(progresses, speeds):
    """Live through the days one at a time."""
    releases = []
    while progresses:
        progresses = [progress + speed for progress, speed in zip(progresses, speeds)]
        shipped = 0
        while progresses and progresses[0] >= 100:
            del progresses[0], speeds[0]
            shipped += 1
        if shipped:
            releases.append(shipped)
    return releases
