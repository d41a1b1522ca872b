def solution(arr1, arr2):
    """Add each single product to the cell that it belongs in."""
    product = [[0] * len(arr2[0]) for _row in arr1]
    for k in range(len(arr2)):
        for i in range(len(arr1)):
            for j in range(len(arr2[0])):
                product[i][j] += arr1[i][k] * arr2[k][j]
    return product
