class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        queue, seen = deque([(1, 0)]), {1}
        while queue:
            cur, steps = queue.popleft()
            if cur == n * n:
                return steps
            for nxt in range(cur + 1, min(cur + 6, n * n) + 1):
                r, c = n - 1 - (nxt - 1) // n, (nxt - 1) % n
                if r % 2 == 1:
                    c = n - 1 - c
                if board[r][c] != -1:
                    nxt = board[r][c]
                if nxt not in seen:
                    seen.add(nxt)
                    queue.append((nxt, steps + 1))
        return -1
