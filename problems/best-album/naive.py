def solution(genres, plays):
    """A song is on the album when fewer than two of its genre beat it."""
    if len(genres) > 1000:
        raise NotImplementedError
    chosen = []
    for song, genre in enumerate(genres):
        rivals = [other for other in range(len(genres)) if genres[other] == genre]
        ahead = sum(
            plays[other] > plays[song] or (plays[other] == plays[song] and other < song) for other in rivals
        )
        if ahead < 2:
            chosen.append((-sum(plays[other] for other in rivals), ahead, song))
    return [song for _total, _ahead, song in sorted(chosen)]
