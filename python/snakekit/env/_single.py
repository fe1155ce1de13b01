from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from snakekit import _arguments as check
from snakekit._arguments import U64
from snakekit.env._base import METADATA, OverBatch
from snakekit.env._settings import Settings, make_batch
from snakekit.snake import Game, Replay

if TYPE_CHECKING:
    from typing_extensions import Unpack


class SnakeEnv(OverBatch, gymnasium.Env[NDArray[np.uint8], int | np.integer[Any]]):
    """One game of Snake, with the keywords of `Settings`.

    An episode is terminated when the snake dies or fills the board, and truncated when it goes too
    long without food. `info` holds the `score`, and the `action_mask`: 1 for each action that does
    not die at once, or for all if there is none. Every array returned is the caller's to keep.

    >>> env = SnakeEnv(width=5, height=3, render_mode="ansi")
    >>> observation, info = env.reset(seed=1)
    >>> observation, reward, terminated, truncated, info = env.step(0)
    >>> info["action_mask"]
    array([0, 1, 1, 1], dtype=int8)
    """

    metadata = METADATA

    def __init__(self, *, render_mode: str | None = None, **settings: Unpack[Settings]) -> None:
        super().__init__(make_batch(settings, 1, False, 1), 1, render_mode)
        self.observation_space, self.action_space = self._spaces()
        self._last_action = self._batch.action_count - 1
        self._begin()

    def _begin(self) -> None:
        self._start = self.game()
        self._actions = bytearray()
        self._ended = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts an episode. Without a `seed`, the food goes on with its generator."""
        for name in () if options is None else check.instance(options, "options", dict):
            raise ValueError(f"{name!r} is not an option of reset, which has none")
        seed = self._take_seed(seed)
        self._batch.reset([0], [None if seed is None else seed & U64])
        self._begin()
        observation, _, _, _, mask, score = self._batch.single(None)
        return observation, {"action_mask": mask, "score": score}

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Makes one move. Once the episode has ended, nothing changes and the reward is 0."""
        if type(action) is not int or not 0 <= action <= self._last_action:
            action = check.integer(action, "the action", 0, self._last_action)
        observation, reward, terminated, truncated, mask, score = self._batch.single(action)
        if not self._ended:
            self._actions.append(action)
            self._ended = terminated or truncated
        return observation, reward, terminated, truncated, {"action_mask": mask, "score": score}

    def render(self) -> Any:
        """The board as text or as an RGB array, by `render_mode`. `None` without one."""
        return self._frame(0) if self.render_mode else None

    def game(self) -> Game:
        """A copy of the game as it stands, with its generator, to look at or to search from."""
        return Game._wrap(self._batch.game(0))

    def replay(self) -> Replay:
        """The episode so far. Its `save` writes a file for `snakekit snake replay`."""
        return Replay._wrap(self._batch.replay(self._start._native, bytes(self._actions)))
