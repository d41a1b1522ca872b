# Ranks a genre by its two chosen songs, not by all of its songs.
def solution(genres, plays):
    songs = {}
    for number, genre in enumerate(genres):
        songs.setdefault(genre, []).append(number)
    best = [sorted(group, key=lambda number: -plays[number])[:2] for group in songs.values()]
    best.sort(key=lambda group: -sum(plays[number] for number in group))
    return [number for group in best for number in group]
