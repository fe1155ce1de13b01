class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        cur, steps, seen = 1, 0, {1}
        while cur != n * n:
            for nxt in range(min(cur + 6, n * n), cur, -1):
                end = nxt if cells[nxt] == -1 else cells[nxt]
                if end not in seen:
                    break
            else:
                return -1
            seen.add(end)
            cur, steps = end, steps + 1
        return steps
