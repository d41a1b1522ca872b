# Looks for a prefix only among the numbers seen so far.
def solution(phone_book):
    seen = set()
    for number in phone_book:
        if any(number[:length] in seen for length in range(1, len(number))):
            return False
        seen.add(number)
    return True
