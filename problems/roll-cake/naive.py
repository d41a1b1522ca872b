def solution(topping):
    """Count both pieces afresh at every cut."""
    if len(topping) > 1000:
        raise NotImplementedError
    return sum(len(set(topping[:cut])) == len(set(topping[cut:])) for cut in range(1, len(topping)))
