from collections import Counter, defaultdict


def solution(genres, plays):
    totals = Counter()
    songs = defaultdict(list)
    for song, genre in enumerate(genres):
        totals[genre] += plays[song]
        songs[genre].append(song)
    album = []
    for genre, _total in totals.most_common():
        album += sorted(songs[genre], key=lambda song: (-plays[song], song))[:2]
    return album
