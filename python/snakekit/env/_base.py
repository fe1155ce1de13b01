"""What the single environment and the vector one share: a batch, its spaces, seeds and pickling."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding

from snakekit import _arguments as check
from snakekit import _snakekit
from snakekit.env import _render

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 10}


class OverBatch:
    render_mode: str | None
    _np_random: np.random.Generator | None
    _np_random_seed: int | None

    def __init__(self, batch: _snakekit.Batch, threads: int, render_mode: str | None) -> None:
        if render_mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"{render_mode!r} is not a render mode; use ansi or rgb_array")
        self.render_mode = render_mode
        self._batch = batch
        self._threads = threads
        # Gymnasium's generator as it was when the games were last seeded.
        self._seeded_by: np.random.Generator | None = None

    def _spaces(self) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        high = 5 if self._batch.observation == "board" else 1
        box = spaces.Box(0, high, tuple(self._batch.shape), np.uint8)
        return box, spaces.Discrete(self._batch.action_count)

    def _take_seed(self, seed: object) -> int | None:
        """The seed for a reset, or `None` if the games go on with their own generators."""
        if seed is not None or self._np_random is None:
            given = None if seed is None else checked_seed(seed)
            self._np_random, self._np_random_seed = seeding.np_random(given)
        elif self._np_random is self._seeded_by:
            return None
        self._seeded_by = self._np_random
        # A generator that the caller has assigned to `np_random` has the seed -1.
        known = self._np_random_seed
        return int(self._np_random.integers(2**63)) if known == -1 else known

    def _frame(self, index: int) -> Any:
        draw = _render.text if self.render_mode == "ansi" else _render.pixels
        return draw(self._batch.game(index))

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_batch": self._batch.to_json()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        batch = _snakekit.Batch.from_json(state["_batch"], state["_threads"])
        self.__dict__.update(state, _batch=batch)


def checked_seed(seed: object) -> int:
    """Gymnasium's seeds may be of any size, and those that it draws have 128 bits."""
    number = check.whole(seed, "seed")
    return check.integer(number, "seed", high=abs(number))
