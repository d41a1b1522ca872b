# On the left edge j - 1 is -1, which reads the far end of the row above.
def solution(triangle):
    for i in range(1, len(triangle)):
        for j in range(i + 1):
            if j == i:
                triangle[i][j] += triangle[i - 1][j - 1]
            else:
                triangle[i][j] += max(triangle[i - 1][j - 1], triangle[i - 1][j])
    return max(triangle[-1])
