# Does not stop at the first foul, so a later one replaces it.
def solution(n, words):
    answer = [0, 0]
    for i in range(1, len(words)):
        if words[i] in words[:i] or words[i][0] != words[i - 1][-1]:
            answer = [i % n + 1, i // n + 1]
    return answer
