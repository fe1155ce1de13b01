class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        best = [inf] * (n * n + 1)
        best[1] = 0
        for cur in range(1, n * n):
            for nxt in range(cur + 1, min(cur + 6, n * n) + 1):
                end = nxt if cells[nxt] == -1 else cells[nxt]
                best[end] = min(best[end], best[cur] + 1)
        return best[-1] if best[-1] < inf else -1
