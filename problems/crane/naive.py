def solution(board, moves):
    """Lift every doll first, then cancel equal neighbours until none are left."""
    lifted = []
    for move in moves:
        for row in board:
            if row[move - 1] != 0:
                lifted.append(row[move - 1])
                row[move - 1] = 0
                break
    total = len(lifted)
    while True:
        pairs = [i for i in range(len(lifted) - 1) if lifted[i] == lifted[i + 1]]
        if not pairs:
            return total - len(lifted)
        del lifted[pairs[0] : pairs[0] + 2]
