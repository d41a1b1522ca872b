# Sorts by the one letter only, so tied words stay in the order they came in.
def solution(strings, n):
    return sorted(strings, key=lambda word: word[n])
