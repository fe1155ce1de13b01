class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        @cache
        def best(square):
            if square == n * n:
                return 0
            options = range(square + 1, min(square + 6, n * n) + 1)
            return 1 + min(best(nxt if cells[nxt] == -1 else cells[nxt]) for nxt in options)
        return best(1) if best(1) < inf else -1
