# Puts the sales in a dict by seller, which keeps only each member's last sale.
def solution(enroll, referral, seller, amount):
    parent = dict(zip(enroll, referral))
    total = dict.fromkeys(enroll, 0)
    for member, count in dict(zip(seller, amount)).items():
        money = 100 * count
        while member != "-" and money:
            total[member] += money - money // 10
            member, money = parent[member], money // 10
    return list(total.values())
