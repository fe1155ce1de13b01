# This has a mistake. To find it: snakekit check examples/solutions/ladders_wrong.py
from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            square, moves = queue.popleft()
            if square == n * n:
                return moves
            for landed in range(square + 1, min(square + 6, n * n) + 1):
                if landed in seen:
                    continue
                row, col = divmod(landed - 1, n)
                if row % 2 == 1:
                    col = n - 1 - col
                target = board[n - 1 - row][col]
                end = landed if target == -1 else target
                seen.update([landed, end])
                queue.append((end, moves + 1))
        return -1
