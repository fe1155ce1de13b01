def spiralOrder(matrix):
    rows, cols = len(matrix), len(matrix[0])
    order = [matrix[0][0]]
    row, col, down, across = 0, 0, 0, 1
    for _ in range(rows * cols - 1):
        inside = 0 <= row + down < rows and 0 <= col + across < cols
        if not inside or matrix[row + down][col + across] in order:
            down, across = across, -down
        row, col = row + down, col + across
        order.append(matrix[row][col])
    return order
