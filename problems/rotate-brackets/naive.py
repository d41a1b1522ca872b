def solution(s):
    """A string is balanced when erasing adjacent pairs leaves nothing."""
    if len(s) > 200:
        raise NotImplementedError
    count = 0
    for _turn in s:
        s = s[1:] + s[0]
        rest = s
        while "()" in rest or "[]" in rest or "{}" in rest:
            rest = rest.replace("()", "").replace("[]", "").replace("{}", "")
        if rest == "":
            count += 1
    return count
