# Zips the answers with one copy of the pattern, so later questions are never marked.
def solution(answers):
    patterns = [[1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5]]
    scores = [sum(a == b for a, b in zip(pattern, answers)) for pattern in patterns]
    return [student + 1 for student in range(3) if scores[student] == max(scores)]
