def solution(s):
    prefixes = [set(map(int, part.split(","))) for part in s[2:-2].split("},{")]
    sequence = []
    previous = set()
    for prefix in sorted(prefixes, key=len):
        (new,) = prefix - previous
        sequence.append(new)
        previous = prefix
    return sequence
