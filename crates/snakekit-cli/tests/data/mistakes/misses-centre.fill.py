class Solution:
    def generateMatrix(self, n):
        res = [[0] * n for _ in range(n)]
        num = 1
        for k in range(n // 2):
            last = n - 1 - k
            sides = [(k, j) for j in range(k, last)] + [(i, last) for i in range(k, last)]
            sides += [(last, j) for j in range(last, k, -1)] + [(i, k) for i in range(last, k, -1)]
            for i, j in sides:
                res[i][j] = num
                num += 1
        return res
