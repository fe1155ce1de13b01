from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from snakekit import _snakekit
from snakekit.snake import Game

# By the board's codes: empty, body, head, food, wall, tail.
_LETTERS = np.array(list(".o@*#o"))
_COLORS = np.array(
    [(32, 37, 46), (46, 170, 110), (176, 244, 160), (240, 90, 70), (130, 138, 152), (34, 124, 84)],
    np.uint8,
)
_PIXELS = 512


def text(native: _snakekit.Game) -> str:
    """The board as letters, above the score."""
    game = Game._wrap(native)
    lines = [" ".join(row) for row in _LETTERS[game.board()]]
    return "\n".join([*lines, f"score {game.score}, {game.state}\n"])


def pixels(native: _snakekit.Game) -> NDArray[np.uint8]:
    """The board as RGB. The body is drawn as a band, so that its turns can be told apart."""
    game = Game._wrap(native)
    board = game.board()
    # Even, as video codecs want.
    side = min(32, max(2, _PIXELS // max(board.shape) // 2 * 2))
    margin = side // 8
    inside = slice(margin, side - margin)
    tiles = np.empty((len(_COLORS), side, side, 3), np.uint8)
    tiles[:] = _COLORS[0]
    tiles[:, inside, inside] = _COLORS[:, None, None]
    tiles[4] = _COLORS[4]
    grid = tiles[board]
    body = game.body
    for before, after in map(sorted, pairwise(body)):
        if after == (before[0] + 1, before[1]):
            grid[before][inside.stop :, inside] = grid[after][:margin, inside] = _COLORS[1]
        elif after == (before[0], before[1] + 1):
            grid[before][inside, inside.stop :] = grid[after][inside, :margin] = _COLORS[1]
    image: NDArray[np.uint8] = grid.swapaxes(1, 2).reshape(len(board) * side, -1, 3)
    return image
