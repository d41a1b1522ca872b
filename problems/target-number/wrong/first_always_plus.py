# Puts signs only between the items, so the first is never subtracted.
def solution(numbers, target):
    totals = [numbers[0]]
    for number in numbers[1:]:
        totals = [total + sign * number for total in totals for sign in (1, -1)]
    return totals.count(target)
