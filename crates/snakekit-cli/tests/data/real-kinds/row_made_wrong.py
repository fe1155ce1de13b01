from collections import deque


def snakesAndLadders(board):
    side = len(board)

    def cell_of(square):
        height, place = divmod(square - 1, side)
        row = side - height
        return row, place if height % 2 == 0 else side - 1 - place

    seen, queue = {1}, deque([(1, 0)])
    while queue:
        square, moves = queue.popleft()
        if square == side * side:
            return moves
        for landed in range(square + 1, min(square + 5, side * side) + 1):
            row, col = cell_of(landed)
            end = landed if board[row][col] == -1 else board[row][col]
            if end not in seen:
                seen.add(end)
                queue.append((end, moves + 1))
    return -1
