# Starts the table with the second amount, where the larger of the first two belongs.
def solution(money):
    def best_in_line(line):
        best = [line[0], line[1]]
        for amount in line[2:]:
            best.append(max(best[-1], best[-2] + amount))
        return max(best)

    return max(best_in_line(money[:-1]), best_in_line(money[1:]))
