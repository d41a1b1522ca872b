# Compares every pair of numbers.
def solution(phone_book):
    phone_book.sort(key=len)
    for i in range(len(phone_book)):
        for j in range(i + 1, len(phone_book)):
            if phone_book[j].startswith(phone_book[i]):
                return False
    return True
