# Sorts the numbers as strings, so 10 comes before 2.
def solution(array, commands):
    texts = [str(item) for item in array]
    return [int(sorted(texts[i - 1 : j])[k - 1]) for i, j, k in commands]
