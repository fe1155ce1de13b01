class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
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
