"""The game of Snake. The default rules are those of LeetCode 353.

>>> game = Game(6, 6, seed=1)
>>> moves = Autopilot(game).play(game)
>>> game.state, game.score
('won', 35)
"""

from snakekit.snake._autopilot import Autopilot
from snakekit.snake._game import DIRECTIONS, Game, Outcome
from snakekit.snake._level import LEVELS, Level
from snakekit.snake._replay import Replay

__all__ = ["DIRECTIONS", "LEVELS", "Autopilot", "Game", "Level", "Outcome", "Replay"]
