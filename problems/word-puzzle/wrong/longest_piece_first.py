# Always lays the longest piece that fits.
def solution(strs, t):
    count = 0
    while t:
        fitting = [piece for piece in strs if t.startswith(piece)]
        if not fitting:
            return -1
        t = t[max(map(len, fitting)) :]
        count += 1
    return count
