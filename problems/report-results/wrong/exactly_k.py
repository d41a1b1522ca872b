# Bans only the users with exactly k reports.
from collections import Counter


def solution(id_list, report, k):
    pairs = [line.split() for line in set(report)]
    received = Counter(b for _, b in pairs)
    mails = Counter(a for a, b in pairs if received[b] == k)
    return [mails[user] for user in id_list]
