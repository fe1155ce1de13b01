class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        queue, seen = deque([(1, 0)]), set()
        while queue:
            cur, steps = queue.popleft()
            if cur in seen:
                continue
            seen.add(cur)
            if cells[cur] != -1:
                cur = cells[cur]
                seen.add(cur)
            if cur == n * n:
                return steps
            queue.extend((nxt, steps + 1) for nxt in range(cur + 1, min(cur + 6, n * n) + 1))
        return -1
