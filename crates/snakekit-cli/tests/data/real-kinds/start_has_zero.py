from collections import deque


def snakesAndLadders(board):
    flat = [-1]
    for at, row in enumerate(reversed(board)):
        flat += row[::-1] if at % 2 else row
    last = len(flat) - 1
    moves = [0] * len(flat)
    todo = deque([1])
    while todo:
        square = todo.popleft()
        if square == last:
            return moves[square]
        for landed in range(square + 1, min(square + 6, last) + 1):
            end = landed if flat[landed] == -1 else flat[landed]
            if moves[end] == 0:
                moves[end] = moves[square] + 1
                todo.append(end)
    return -1
