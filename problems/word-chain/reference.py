def solution(n, words):
    said = {words[0]}
    for index in range(1, len(words)):
        word = words[index]
        if word in said or word[0] != words[index - 1][-1]:
            return [index % n + 1, index // n + 1]
        said.add(word)
    return [0, 0]
