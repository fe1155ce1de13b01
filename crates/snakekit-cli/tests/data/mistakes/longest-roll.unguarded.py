class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        cur = 1
        for steps in itertools.count(1):
            cur = min(cur + 6, n * n)
            if cells[cur] != -1:
                cur = cells[cur]
            if cur == n * n:
                return steps
