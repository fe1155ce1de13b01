# A solution that speaks the protocol itself:
# snakekit check --problem spiral --command 'awk -f examples/solutions/spiral.awk'
{
    n = $1; row = col = down = 0; across = 1
    split("", matrix)
    for (number = 1; number <= n * n; number++) {
        matrix[row * n + col] = number
        if (((row + down + n) % n * n + (col + across + n) % n) in matrix) {
            turned = -down; down = across; across = turned
        }
        row += down; col += across
    }
    for (cell = 0; cell < n * n; cell++) printf "%d ", matrix[cell]
    print ""
}
