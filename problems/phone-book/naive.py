def solution(phone_book):
    """Compare every number with every other."""
    if len(phone_book) > 1000:
        raise NotImplementedError
    for a in phone_book:
        for b in phone_book:
            if a != b and b[: len(a)] == a:
                return False
    return True
