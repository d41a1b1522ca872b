from judge.pictures import frame, tree

OFFICE = "-"
KEPT = {"en": "kept so far", "ko": "지금까지 가진 돈"}


def generate(draw, shape="random"):
    enroll = draw.distinct("enroll[]", draw.size("enroll"))
    names = [OFFICE, *enroll]
    referral = [names[parent] for parent in draw.parents(len(names), shape)[1:]]
    # Counted from the newest member, whose money has the furthest to go.
    sales = [
        (enroll[-1 - draw.int(0, len(enroll) - 1)], draw.value("amount[]"))
        for _sale in draw.each(draw.size("seller"))
    ]
    seller, amount = map(list, zip(*sales))
    return {"enroll": enroll, "referral": referral, "seller": seller, "amount": amount}


def validate(enroll, referral, seller, amount):
    known = {OFFICE}
    for member, recruiter in zip(enroll, referral):
        if recruiter not in known:
            return "a recruiter does not come earlier in enroll"
        known.add(member)
    if "center" in known:
        return "a member is named center"
    return None if known.issuperset(seller) else "a seller is not a member"


def picture(enroll, referral, seller, amount):
    recruiter = dict(zip(enroll, referral))
    kept = dict.fromkeys(enroll, 0)
    for number, (member, count) in enumerate(zip(seller, amount), 1):
        money, shares = 100 * count, {}
        english = f"Sale {number}: {member} receives {money}."
        korean = f"판매 {number}: {member} 회원이 {money}원을 받습니다."
        while member != OFFICE and money:
            shares[member] = money - money // 10
            kept[member] += shares[member]
            member, money = recruiter[member], money // 10
        names = {name: f"{name} {kept[name]}" for name in enroll}
        names.update({name: f"{names[name]} (+{share})" for name, share in shares.items()})
        yield frame({"en": english, "ko": korean}, tree(KEPT, OFFICE, zip(referral, enroll), shares, names))
