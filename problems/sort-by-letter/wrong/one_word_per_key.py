# Files the words in a dict by their letter, so words that tie replace each other.
def solution(strings, n):
    by_letter = {word[n]: word for word in strings}
    return [by_letter[letter] for letter in sorted(by_letter)]
