# Carries each column's whole list of picks, copying it and adding it up at every row.
def solution(land):
    picks = [[], [], [], []]
    for row in land:
        picks = [[*max(picks[:j] + picks[j + 1 :], key=sum), row[j]] for j in range(4)]
    return max(map(sum, picks))
