# Adds up all that a member receives before taking the tenth.
def solution(enroll, referral, seller, amount):
    total = dict.fromkeys(["-", *enroll], 0)
    for member, count in zip(seller, amount):
        total[member] += 100 * count
    for member, recruiter in zip(enroll[::-1], referral[::-1]):
        tenth = total[member] // 10
        total[member] -= tenth
        total[recruiter] += tenth
    return [total[member] for member in enroll]
