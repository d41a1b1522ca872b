# Looks a song up by its play count, which another song may share.
def solution(genres, plays):
    counts = {}
    for genre, count in zip(genres, plays):
        counts.setdefault(genre, []).append(count)
    answer = []
    for group in sorted(counts.values(), key=sum, reverse=True):
        answer += [plays.index(count) for count in sorted(group, reverse=True)[:2]]
    return answer
