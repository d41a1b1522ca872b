# Looks for a broken link everywhere before looking for a repeat, which may come earlier.
def solution(n, words):
    for i in range(1, len(words)):
        if words[i][0] != words[i - 1][-1]:
            return [i % n + 1, i // n + 1]
    for i in range(1, len(words)):
        if words[i] in words[:i]:
            return [i % n + 1, i // n + 1]
    return [0, 0]
