# Runs k over the columns of arr2 instead of its rows.
def solution(arr1, arr2):
    width = len(arr2[0])
    return [[sum(row[k] * arr2[k][j] for k in range(width)) for j in range(width)] for row in arr1]
