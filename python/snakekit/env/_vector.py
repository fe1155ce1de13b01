from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from snakekit import _arguments as check
from snakekit._arguments import U64
from snakekit.env._base import METADATA, OverBatch, checked_seed
from snakekit.env._settings import Settings, make_batch
from snakekit.snake import Game

if TYPE_CHECKING:
    from typing_extensions import Unpack

Info = dict[str, Any]
Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]

_INT64 = np.dtype(np.int64)


class SnakeVectorEnv(OverBatch, VectorEnv[Bytes, ArrayLike, NDArray[Any]]):
    """Many games stepped in one call, with the results of a `SyncVectorEnv` of `SnakeEnv`s.

    >>> envs = SnakeVectorEnv(2, start="corner")
    >>> observations, infos = envs.reset(seed=1)
    >>> observations, rewards, terminated, truncated, infos = envs.step([0, 1])
    >>> terminated
    array([ True, False])

    Args:
        num_envs: How many games there are.
        autoreset_mode: An `AutoresetMode`, or its name or value. With `DISABLED`, a game that has
            ended stays as it is, with a reward of 0, until it is reset.
        copy: With `False`, each call returns its observations in the same array.
        threads: The most threads that a step may use. Each needs 2,048 games. The results are the
            same on any number.
        render_mode: "ansi" or "rgb_array".
        settings: The keywords of `Settings`.
    """

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        threads: int = 1,
        render_mode: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        self.num_envs = check.integer(num_envs, "num_envs", low=1)
        self.autoreset_mode = _mode(autoreset_mode)
        self.copy = check.flag(copy, "copy")
        threads = check.integer(threads, "threads", low=1)
        autoreset = self.autoreset_mode is AutoresetMode.NEXT_STEP
        batch = make_batch(settings, self.num_envs, autoreset, threads)
        super().__init__(batch, threads, render_mode)
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space, self.single_action_space = self._spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._same_step = self.autoreset_mode is AutoresetMode.SAME_STEP
        self._shape = (self.num_envs, *batch.shape)
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._reused: Bytes | None = None

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Bytes, Info]:
        """Starts every game again, or those that `options["reset_mask"]` marks.

        Game `i` gets the seed `seed + i`, or `seed[i]`. Without one it goes on with its generator.
        """
        chosen = self._chosen({} if options is None else check.instance(options, "options", dict))
        games = np.flatnonzero(chosen).tolist()
        self._batch.reset(games, self._seeds(seed, games))
        observations = self._room()
        return observations, _info_of(chosen, *self._batch.observe(observations))

    def step(self, actions: ArrayLike) -> tuple[Bytes, NDArray[np.float64], Flags, Flags, Info]:
        """Gives each game its action. If one is bad, no game moves."""
        array = np.asarray(actions)
        if array.ndim != 1:
            raise ValueError(f"the actions must be of shape ({self.num_envs},), not {array.shape}")
        if array.dtype is not _INT64 or not array.flags.carray:
            array = check.int64(array, "the actions")
        observations = self._room()
        rewards, terminated, truncated, (masks, scores) = self._batch.step(array, observations)
        info: Info = {}
        if self._same_step and (ended := terminated | truncated).any():
            games = np.flatnonzero(ended)
            final = np.full(self.num_envs, None, object)
            final[games] = np.fromiter(observations[games], object, len(games))
            info["final_obs"], info["_final_obs"] = final, ended
            info["final_info"], info["_final_info"] = _info_of(ended, masks, scores), ended.copy()
            self._batch.reset(games.tolist(), [])
            masks, scores = self._batch.observe(observations)
        info["action_mask"], info["_action_mask"] = masks, self._everyone.copy()
        info["score"], info["_score"] = scores, self._everyone.copy()
        return observations, rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...] | None:
        """Each board as text or as an RGB array, by `render_mode`. `None` without one."""
        return tuple(map(self._frame, range(self.num_envs))) if self.render_mode else None

    def game(self, index: int) -> Game:
        """A copy of one game as it stands, with its generator, to look at or to search from."""
        return Game._wrap(self._batch.game(check.integer(index, "index", high=self.num_envs - 1)))

    def _room(self) -> Bytes:
        """An array for the observations. A reused one that its holder has altered is replaced."""
        if self.copy:
            return np.empty(self._shape, np.uint8)
        array = self._reused
        if array is None or array.shape != self._shape or not array.flags.carray:
            array = self._reused = np.empty(self._shape, np.uint8)
        return array

    def _chosen(self, options: dict[str, Any]) -> Flags:
        for name in options.keys() - {"reset_mask"}:
            raise ValueError(f"{name!r} is not an option of reset; it has only reset_mask")
        chosen = np.asarray(options.get("reset_mask", self._everyone))
        if chosen.dtype != np.bool_:
            raise TypeError(f"reset_mask must hold booleans, not {chosen.dtype}")
        if chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be of shape ({self.num_envs},), not {chosen.shape}")
        return chosen

    def _seeds(self, seed: object, games: list[int]) -> list[int | None]:
        if np.ndim(np.asarray(seed, object)) == 0:
            first = self._take_seed(seed)
            return [] if first is None else [(first + game) & U64 for game in games]
        given = check.items(seed, "seed")
        if len(given) != self.num_envs:
            raise ValueError(f"there are {len(given)} seeds for {self.num_envs} games")
        seeds = [None if each is None else checked_seed(each) & U64 for each in given]
        # So that a later reset without a seed goes on from these.
        self._take_seed(None)
        return [seeds[game] for game in games]

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_reused": None}


def _mode(value: AutoresetMode | str) -> AutoresetMode:
    if isinstance(value, AutoresetMode):
        return value
    name = check.word(value, "autoreset_mode")
    for mode in AutoresetMode:
        if name.replace("_", "").replace("-", "").lower() == mode.value.lower():
            return mode
    raise ValueError(f"{name!r} is not an autoreset mode; use NextStep, SameStep or Disabled")


def _info_of(chosen: Flags, masks: NDArray[np.int8], scores: NDArray[np.int64]) -> Info:
    """The info of some of the games, as Gymnasium gathers it: zeros for the others."""
    return {
        "action_mask": masks * chosen[:, None],
        "_action_mask": chosen.copy(),
        "score": scores * chosen,
        "_score": chosen.copy(),
    }
