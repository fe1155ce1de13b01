class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        def dfs(square, steps):
            if square >= n * n:
                return steps
            answer = inf
            for nxt in range(square + 1, min(square + 6, n * n) + 1):
                answer = min(answer, dfs(cells[nxt] if cells[nxt] > 0 else nxt, steps + 1))
            return answer
        answer = dfs(1, 0)
        return -1 if answer == inf else answer
