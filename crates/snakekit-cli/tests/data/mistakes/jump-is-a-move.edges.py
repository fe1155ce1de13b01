class Solution:
    def snakesAndLadders(self, board):
        cells = [-1]
        for number, row in enumerate(reversed(board)):
            cells += row[::-1] if number % 2 else row
        last = len(cells) - 1
        moves = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            edges = list(range(square + 1, min(square + 6, last) + 1))
            if cells[square] != -1:
                edges.append(cells[square])
            for end in edges:
                if end not in moves:
                    moves[end] = moves[square] + 1
                    queue.append(end)
        return moves.get(last, -1)
