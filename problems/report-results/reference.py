def solution(id_list, report, k):
    reporters = {user: set() for user in id_list}
    for line in report:
        reporter, reported = line.split()
        reporters[reported].add(reporter)
    counts = dict.fromkeys(id_list, 0)
    for group in reporters.values():
        if len(group) >= k:
            for reporter in group:
                counts[reporter] += 1
    return [counts[user] for user in id_list]
