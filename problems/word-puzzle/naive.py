def solution(strs, t):
    """Build every start of t from one piece, then from two, and so on."""
    if len(t) > 300:
        raise NotImplementedError
    words = {""}
    for count in range(1, len(t) + 1):
        words = {word + piece for word in words for piece in strs if t.startswith(word + piece)}
        if t in words:
            return count
    return -1
