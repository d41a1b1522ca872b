# Ignores a closing bracket that does not match the top of the stack.
def solution(s):
    answer = 0
    for x in range(len(s)):
        stack = []
        for bracket in s[x:] + s[:x]:
            if not stack or bracket in "([{":
                stack.append(bracket)
            elif stack[-1] + bracket in ("()", "[]", "{}"):
                stack.pop()
        if not stack:
            answer += 1
    return answer
