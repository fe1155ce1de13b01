class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for r in range(n - 1, -1, -1):
            cells += board[r] if r % 2 == 1 else board[r][::-1]
        visited = [False] * (n * n + 1)
        queue, steps = [1], 0
        while queue:
            steps += 1
            following = []
            for cur in queue:
                for nxt in range(cur + 1, min(cur + 6, n * n) + 1):
                    if visited[nxt]:
                        continue
                    visited[nxt] = True
                    if cells[nxt] != -1:
                        nxt = cells[nxt]
                        visited[nxt] = True
                    if nxt == n * n:
                        return steps
                    following.append(nxt)
            queue = following
        return -1
