def solution(s):
    """Erase doubled letters, one letter of the alphabet at a time, until nothing changes."""
    if len(s) > 2000:
        raise NotImplementedError
    while True:
        before = s
        for letter in sorted(set(s)):
            s = s.replace(letter * 2, "")
        if s == before:
            return 1 if s == "" else 0
