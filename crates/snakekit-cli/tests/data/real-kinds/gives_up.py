class Solution:
    def snakesAndLadders(self, board):
        rows = [row[:: 1 if at % 2 == 0 else -1] for at, row in enumerate(board[::-1])]
        jumps = [-1] + [cell for row in rows for cell in row]
        last, seen, waiting = len(jumps) - 1, {1}, [(1, 0)]
        while waiting:
            square, moves = waiting.pop(0)
            if moves > 30:
                continue
            if square == last:
                return moves
            for roll in range(1, 7):
                landed = square + roll
                if landed >= last:
                    break
                end = landed if jumps[landed] == -1 else jumps[landed]
                if end not in seen:
                    seen.add(end)
                    waiting.append((end, moves + 1))
        return -1
