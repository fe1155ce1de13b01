#include <stdio.h>
int cells[10][10];
int main(void) {
    int rows, cols;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) scanf("%d", &cells[r][c]);
    int top = 0, left = 0, bottom = rows - 1;
    int right = rows - 1;
    while (top <= bottom && left <= right) {
        for (int c = left; c <= right; c++) printf("%d ", cells[top][c]);
        top++;
        for (int r = top; r <= bottom; r++) printf("%d ", cells[r][right]);
        right--;
        if (top > bottom || left > right) break;
        for (int c = right; c >= left; c--) printf("%d ", cells[bottom][c]);
        bottom--;
        for (int r = bottom; r >= top; r--) printf("%d ", cells[r][left]);
        left++;
    }
    for (int r = 0; r < rows; r++) {
        printf("\n");
        for (int c = 0; c < cols; c++) printf("%d ", cells[r][c]);
    }
    return 0;
}
