# Keeps nine tenths rounded down, instead of what is left after the tenth.
def solution(enroll, referral, seller, amount):
    parent = dict(zip(enroll, referral))
    total = dict.fromkeys(enroll, 0)
    for member, count in zip(seller, amount):
        money = 100 * count
        while member != "-" and money:
            total[member] += int(money * 0.9) if money >= 10 else money
            member, money = parent[member], money // 10
    return list(total.values())
