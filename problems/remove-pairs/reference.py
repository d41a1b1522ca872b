def solution(s):
    kept = []
    for letter in s:
        if kept and kept[-1] == letter:
            kept.pop()
        else:
            kept.append(letter)
    return 0 if kept else 1
