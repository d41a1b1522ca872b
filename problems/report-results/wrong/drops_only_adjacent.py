# Drops a repeated report only when it comes straight after its twin.
from collections import Counter
from itertools import groupby


def solution(id_list, report, k):
    pairs = [line.split() for line, _ in groupby(report)]
    received = Counter(b for _, b in pairs)
    mails = Counter(a for a, b in pairs if received[b] >= k)
    return [mails[user] for user in id_list]
