# Sorts a set of the part, so equal items count once.
def solution(array, commands):
    return [sorted(set(array[i - 1 : j]))[k - 1] for i, j, k in commands]
