def solution(id_list, report, k):
    """Ask of every pair of users whether the one reported the other."""
    if len(id_list) > 100:
        raise NotImplementedError
    made = set(report)
    banned = [b for b in id_list if sum(f"{a} {b}" in made for a in id_list) >= k]
    return [sum(f"{a} {b}" in made for b in banned) for a in id_list]
