def spiralOrder(grid):
    out, top, left = [], 0, 0
    bottom, right = len(grid) - 1, len(grid[0]) - 1
    while top <= bottom and left <= right:
        for k in range(left, right + 1):
            out.append(grid[top][k])
        top += 1
        for k in range(top, bottom + 1):
            out.append(grid[k][right])
        right -= 1
        if top == bottom or left == right:
            break
        for k in range(right, left - 1, -1):
            out.append(grid[bottom][k])
        bottom -= 1
        for k in range(bottom, top - 1, -1):
            out.append(grid[k][left])
        left += 1
    return out
