class Solution:
    def spiralOrder(self, matrix):
        height, width = len(matrix), len(matrix[0])
        cells = height * width
        out = []
        row = col = 0
        while len(out) < cells:
            if len(out) == cells - 1:
                return out + [matrix[row][col]]
            for k in range(width - 1):
                out.append(matrix[row][col + k])
            for k in range(height - 1):
                out.append(matrix[row + k][col + width - 1])
            for k in range(width - 1):
                out.append(matrix[row + height - 1][col + width - 1 - k])
            for k in range(height - 1):
                out.append(matrix[row + height - 1 - k][col])
            row, col = row + 1, col + 1
            height, width = height - 2, width - 2
        return out
