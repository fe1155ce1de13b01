def spiralOrder(grid):
    rows, cols, out = len(grid), len(grid[0]), []
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]

    def walk(row, col, way):
        if row < 0 or row >= cols or col < 0 or col >= cols or grid[row][col] is None:
            return False
        out.append(grid[row][col])
        grid[row][col] = None
        if not walk(row + steps[way][0], col + steps[way][1], way):
            way = way % 4
            walk(row + steps[way][0], col + steps[way][1], way)
        return True

    walk(0, 0, 0)
    return out
