# Adds whoever matches the best score so far, and never drops those who were overtaken.
def solution(answers):
    patterns = [[1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5]]
    best = 0
    winners = []
    for student, pattern in enumerate(patterns, 1):
        score = sum(answer == pattern[i % len(pattern)] for i, answer in enumerate(answers))
        if score >= best:
            best = score
            winners.append(student)
    return winners
