class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        cur, steps = 1, 0
        while cur < n * n:
            rolls = range(cur + 1, min(cur + 6, n * n) + 1)
            farthest = max(nxt if cells[nxt] == -1 else cells[nxt] for nxt in rolls)
            if farthest <= cur:
                return -1
            cur, steps = farthest, steps + 1
        return steps
