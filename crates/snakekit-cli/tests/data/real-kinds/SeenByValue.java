class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        int rows = matrix.length, cols = matrix[0].length;
        int[][] ways = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        List<Integer> order = new ArrayList<>();
        for (int k = 0, row = 0, col = 0, way = 0; k < rows * cols; k++) {
            order.add(matrix[row][col]);
            int r = row + ways[way][0], c = col + ways[way][1];
            if (r < 0 || r >= rows || c < 0 || c >= cols || order.contains(matrix[r][c])) {
                way = (way + 1) % 4;
            }
            row += ways[way][0];
            col += ways[way][1];
        }
        return order;
    }
}
