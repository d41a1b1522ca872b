def solution(n, computers):
    """Give each computer a label, and let every cable repaint one end's label as the other's."""
    labels = list(range(n))
    for i in range(n):
        for j in range(n):
            if computers[i][j]:
                labels = [labels[i] if label == labels[j] else label for label in labels]
    return len(set(labels))
