def spiralOrder(matrix):
    top, left = 0, 0
    bottom, right = len(matrix) - 1, len(matrix[0]) - 1
    side, out = 0, []
    while top <= bottom and left <= right:
        if side % 4 == 0:
            for col in range(left, right + 1):
                out.append(matrix[top][col])
                top += 1
                side += 1
        if side % 4 == 1:
            for row in range(top, bottom + 1):
                out.append(matrix[row][right])
                right -= 1
                side += 1
        if side % 4 == 2:
            for col in range(right, left):
                out.append(matrix[bottom][col])
                bottom -= 1
                side += 1
        if side % 4 == 3:
            for row in range(bottom, top):
                out.append(matrix[row][left])
                left += 1
                side += 1
    return out
