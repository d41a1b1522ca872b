# Starts the stack with the first letter, and forgets that it can become empty again.
def solution(s):
    stack = [s[0]]
    for letter in s[1:]:
        if stack[-1] == letter:
            stack.pop()
        else:
            stack.append(letter)
    return 0 if stack else 1
