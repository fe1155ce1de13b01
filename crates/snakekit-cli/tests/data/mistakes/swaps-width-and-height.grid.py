class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height = width, height
        self.food = deque(food)
        self.snake = deque([(0, 0)])
        self.taken = [[False] * height for _ in range(width)]
        self.taken[0][0] = True

    def move(self, direction):
        dr, dc = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[direction]
        r, c = self.snake[0][0] + dr, self.snake[0][1] + dc
        if not (0 <= r < self.height and 0 <= c < self.width):
            return -1
        if self.food and self.food[0] == [r, c]:
            self.food.popleft()
        else:
            tail = self.snake.pop()
            self.taken[tail[0]][tail[1]] = False
        if self.taken[r][c]:
            return -1
        self.taken[r][c] = True
        self.snake.appendleft((r, c))
        return len(self.snake) - 1
