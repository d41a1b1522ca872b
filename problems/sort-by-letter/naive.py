def solution(strings, n):
    """Go through the alphabet, taking the smallest word with that letter until none is left."""
    answer = []
    for letter in "abcdefghijklmnopqrstuvwxyz":
        words = [word for word in strings if word[n] == letter]
        while words:
            answer.append(min(words))
            words.remove(answer[-1])
    return answer
