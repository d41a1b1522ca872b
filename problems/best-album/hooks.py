from collections import Counter

MOST_GENRES = 99


def totals_of(genres, plays):
    totals = Counter()
    for genre, count in zip(genres, plays):
        totals[genre] += count
    return totals


def generate(draw, kinds=None):
    songs = draw.size("genres")
    kinds = min(kinds, songs) if kinds else draw.count(1, min(MOST_GENRES, songs // 2 + 1))
    names = draw.distinct("genres[]", kinds)
    pairs = [(draw.choice(names), draw.value("plays[]")) for _song in draw.each(songs)]
    genres, plays = map(list, zip(*pairs))
    # Part equal totals by nudging one song, away from the nearer bound.
    middle = sum(draw.bounds("plays[]")) // 2
    taken = set()
    for genre, total in totals_of(genres, plays).items():
        song = genres.index(genre)
        step = 1 if plays[song] < middle else -1
        while total in taken:
            total += step
            plays[song] += step
        taken.add(total)
    return {"genres": genres, "plays": plays}


def validate(genres, plays):
    totals = totals_of(genres, plays)
    if len(totals) > MOST_GENRES:
        return f"there are more than {MOST_GENRES} genres"
    if len(set(totals.values())) < len(totals):
        return "two genres have the same total"
    return None
