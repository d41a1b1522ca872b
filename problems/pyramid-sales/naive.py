def solution(enroll, referral, seller, amount):
    """Settle the members from the newest to the oldest, each with a list of payments received."""
    received = [[100 * count for name, count in zip(seller, amount) if name == member] for member in enroll]
    for i in reversed(range(len(enroll))):
        if referral[i] != "-":
            received[enroll.index(referral[i])] += [money // 10 for money in received[i]]
    return [sum(money - money // 10 for money in payments) for payments in received]
