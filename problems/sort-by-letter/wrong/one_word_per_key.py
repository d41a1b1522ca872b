# Keeps the words as keys of a dict, which drops repeated words.
def solution(strings, n):
    letters = {word: word[n] for word in sorted(strings)}
    return sorted(letters, key=letters.get)
