def solution(enroll, referral, seller, amount):
    recruiter = dict(zip(enroll, referral))
    kept = dict.fromkeys(enroll, 0)
    for member, count in zip(seller, amount):
        money = 100 * count
        # The money is gone within five steps, however long the chain is.
        while member != "-" and money > 0:
            passed_on = money // 10
            kept[member] += money - passed_on
            member, money = recruiter[member], passed_on
    return [kept[member] for member in enroll]
