# Tries only the shortest number as the prefix.
def solution(phone_book):
    shortest = min(phone_book, key=len)
    return not any(number != shortest and number.startswith(shortest) for number in phone_book)
