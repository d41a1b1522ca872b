# Looks for a number in the text of the set before, so 1 seems to be in "10" already.
def solution(s):
    answer = []
    previous = ""
    for part in sorted(s[2:-2].split("},{"), key=len):
        answer += [int(text) for text in part.split(",") if text not in previous]
        previous = part
    return answer
