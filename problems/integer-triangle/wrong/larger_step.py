# Always steps to the larger of the two numbers below.
def solution(triangle):
    j = 0
    total = triangle[0][0]
    for row in triangle[1:]:
        if row[j + 1] > row[j]:
            j += 1
        total += row[j]
    return total
