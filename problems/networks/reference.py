def solution(n, computers):
    visited = [False] * n

    def visit(computer):
        visited[computer] = True
        for other in range(n):
            if computers[computer][other] and not visited[other]:
                visit(other)

    networks = 0
    for computer in range(n):
        if not visited[computer]:
            visit(computer)
            networks += 1
    return networks
