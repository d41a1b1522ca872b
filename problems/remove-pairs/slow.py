# Copies the whole string for each pair that it erases.
def solution(s):
    i = 0
    while i < len(s) - 1:
        if s[i] == s[i + 1]:
            s = s[:i] + s[i + 2 :]
            i = max(i - 1, 0)
        else:
            i += 1
    return 0 if s else 1
