# Takes a second song from a genre that has only one.
def solution(genres, plays):
    songs = {}
    for number, genre in enumerate(genres):
        songs.setdefault(genre, []).append(number)
    answer = []
    for group in sorted(songs.values(), key=lambda group: -sum(plays[number] for number in group)):
        group.sort(key=lambda number: -plays[number])
        answer += [group[0], group[1]]
    return answer
