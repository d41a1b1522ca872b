# Sorts by value, which does not bring a prefix next to its number.
def solution(phone_book):
    phone_book.sort(key=int)
    return not any(phone_book[i + 1].startswith(phone_book[i]) for i in range(len(phone_book) - 1))
