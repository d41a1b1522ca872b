# Builds the result with [row] * n, so all its rows are the same list.
def solution(arr1, arr2):
    answer = [[0] * len(arr2[0])] * len(arr1)
    for i in range(len(arr1)):
        for j in range(len(arr2[0])):
            answer[i][j] = sum(arr1[i][k] * arr2[k][j] for k in range(len(arr2)))
    return answer
