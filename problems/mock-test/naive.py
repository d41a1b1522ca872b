def solution(answers):
    """Write out each sheet in full, and keep the students whom nobody beats."""
    right = {}
    for student, pattern in ((1, "12345"), (2, "21232425"), (3, "3311224455")):
        sheet = pattern * len(answers)
        right[student] = len([i for i in range(len(answers)) if sheet[i] == str(answers[i])])
    return [student for student in right if not any(right[other] > right[student] for other in right)]
