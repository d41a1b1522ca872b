# Never checks that the stack is empty at the end.
def solution(s):
    answer = 0
    for x in range(len(s)):
        stack = []
        for bracket in s[x:] + s[:x]:
            if bracket in "([{":
                stack.append(bracket)
            elif not stack or stack.pop() + bracket not in ("()", "[]", "{}"):
                break
        else:
            answer += 1
    return answer
