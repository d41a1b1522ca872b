def solution(n, times):
    """Send each person in turn to the desk that would finish with them soonest."""
    if n * len(times) > 100_000:
        raise NotImplementedError
    free_at = [0] * len(times)
    for _person in range(n):
        desk = min(range(len(times)), key=lambda i: free_at[i] + times[i])
        free_at[desk] += times[desk]
    return max(free_at)
