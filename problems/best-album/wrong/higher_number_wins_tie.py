# Sorts (plays, number) in reverse, so a tie goes to the higher number.
def solution(genres, plays):
    songs = {}
    for number, genre in enumerate(genres):
        songs.setdefault(genre, []).append((plays[number], number))
    answer = []
    for group in sorted(songs.values(), key=lambda group: -sum(count for count, _ in group)):
        answer += [number for _, number in sorted(group, reverse=True)[:2]]
    return answer
