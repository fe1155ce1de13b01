class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        dist = {1: 0}
        queue = deque([1])
        while queue:
            cur = queue.popleft()
            for nxt in range(cur + 1, min(cur + 6, n * n) + 1):
                if nxt in dist:
                    continue
                dist[nxt] = dist[cur] + 1
                if cells[nxt] == -1:
                    queue.append(nxt)
                elif cells[nxt] not in dist:
                    dist[cells[nxt]] = dist[cur] + 1
                    queue.append(cells[nxt])
        return dist.get(n * n, -1)
