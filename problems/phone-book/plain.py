def solution(phone_book):
    known = {}
    for number in phone_book:
        known[number] = True
    for number in phone_book:
        beginning = ""
        for digit in number:
            beginning += digit
            if beginning in known and beginning != number:
                return False
    return True
