def solution(want, number, discount):
    """Go shopping from each day, crossing products off the list."""
    count = 0
    for first in range(len(discount)):
        to_buy = [product for product, units in zip(want, number) for _unit in range(units)]
        for product in discount[first : first + 10]:
            if product in to_buy:
                to_buy.remove(product)
        if not to_buy:
            count += 1
    return count
