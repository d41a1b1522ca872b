# Uses `in`, which also finds a number in the middle or at the end of another.
def solution(phone_book):
    phone_book.sort()
    return all(phone_book[i] not in phone_book[i + 1] for i in range(len(phone_book) - 1))
