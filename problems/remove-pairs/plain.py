def solution(s):
    letters = list(s)
    stack = []
    for i in range(len(letters)):
        stack.append(letters[i])
        if len(stack) >= 2 and stack[len(stack) - 1] == stack[len(stack) - 2]:
            stack.pop()
            stack.pop()
    if len(stack) == 0:
        return 1
    return 0
