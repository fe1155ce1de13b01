class Solution:
    def generateMatrix(self, n):
        res = [[0] * n for _ in range(n)]
        ways = [(0, 1), (-1, 0), (0, -1), (1, 0)]
        i = j = d = 0
        for num in range(1, n * n + 1):
            res[i][j] = num
            r, c = i + ways[d][0], j + ways[d][1]
            if not (0 <= r < n and 0 <= c < n) or res[r][c]:
                d = (d + 1) % 4
            i, j = i + ways[d][0], j + ways[d][1]
        return res
