class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        best = {}
        def dfs(square, steps):
            if steps > 20 or best.get(square, inf) <= steps:
                return
            best[square] = steps
            for nxt in range(min(square + 6, n * n), square, -1):
                dfs(nxt if cells[nxt] == -1 else cells[nxt], steps + 1)
        dfs(1, 0)
        return best.get(n * n, -1)
