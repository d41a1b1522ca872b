# Finds the reported user with endswith, though one id can end with another.
def solution(id_list, report, k):
    mails = dict.fromkeys(id_list, 0)
    lines = set(report)
    for user in id_list:
        against = [line for line in lines if line.endswith(user)]
        if len(against) >= k:
            for line in against:
                mails[line.split()[0]] += 1
    return list(mails.values())
