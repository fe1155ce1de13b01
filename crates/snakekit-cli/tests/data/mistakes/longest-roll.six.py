class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        cur, steps, seen = 1, 0, set()
        while cur < n * n:
            if cur in seen:
                return -1
            seen.add(cur)
            cur = min(cur + 6, n * n)
            if cells[cur] != -1:
                cur = cells[cur]
            steps += 1
        return steps
