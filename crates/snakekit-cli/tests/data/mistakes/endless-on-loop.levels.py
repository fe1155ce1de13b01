class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        level, steps = {1}, 0
        while level:
            if n * n in level:
                return steps
            landings = {nxt for cur in level for nxt in range(cur + 1, min(cur + 6, n * n) + 1)}
            level = {nxt if cells[nxt] == -1 else cells[nxt] for nxt in landings}
            steps += 1
        return -1
