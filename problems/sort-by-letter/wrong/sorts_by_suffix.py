# Breaks ties by the letters after index n, not by the whole word.
def solution(strings, n):
    return sorted(sorted(strings), key=lambda word: word[n:])
