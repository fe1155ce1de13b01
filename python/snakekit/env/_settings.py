from typing import TypedDict

from snakekit import _arguments as check
from snakekit import _snakekit
from snakekit._arguments import U64
from snakekit._files import StrPath
from snakekit.snake._game import rule_names
from snakekit.snake._level import Level, choose_level


class Settings(TypedDict, total=False):
    """The keywords of both environments.

    Attributes:
        width, height, level, wrap, tail, reversal: As for `snakekit.snake.Game`.
        start: "center", "corner", "random", or "level": on the level's own body. The default is
            "level" with a level, and "center" without.
        actions: "absolute" (0 up, 1 right, 2 down, 3 left), or "relative" (0 straight, 1 right,
            2 left).
        observation: One of these, all `uint8`:
            "board": `(height, width)`, with 0 empty, 1 body, 2 head, 3 food, 4 wall, 5 tail.
            "planes": `(8, height, width)` of 0 and 1. Four mark each cell of the snake by the way
                that it leads (up, right, down, left); then come the head, tail, food and walls.
            "features": 12 of 0 and 1, in three groups of up, right, down, left: the move that way
                is fatal, the snake heads that way, and the food lies to that side.
        reward_food: For a move that eats; by default 1.
        reward_death: For a fatal move; by default -1.
        reward_step: For any other move; by default 0.
        max_steps_without_food: After this many the episode is truncated; by default twice the
            board's area.
    """

    width: int | None
    height: int | None
    level: Level | StrPath | None
    wrap: bool
    tail: str
    reversal: str
    start: str | None
    actions: str
    observation: str
    reward_food: float
    reward_death: float
    reward_step: float
    max_steps_without_food: int | None


def make_batch(settings: Settings, games: int, autoreset: bool, threads: int) -> _snakekit.Batch:
    check.keywords(settings, Settings)
    given, start = settings.get("level"), settings.get("start")
    level = choose_level(settings.get("width"), settings.get("height"), given)
    if start is None:
        start = "center" if given is None else "level"
    limit = settings.get("max_steps_without_food")
    rewards = {"reward_food": 1, "reward_death": -1, "reward_step": 0}
    checked = {
        "rules": rule_names(
            settings.get("wrap", False),
            settings.get("tail", "vacates"),
            settings.get("reversal", "allow"),
        ),
        "start": check.word(start, "start"),
        "actions": check.word(settings.get("actions", "absolute"), "actions"),
        "observation": check.word(settings.get("observation", "board"), "observation"),
        "rewards": tuple(check.real(settings.get(key, rewards[key]), key) for key in rewards),
        "max_steps_without_food": check.optional(limit, "max_steps_without_food", 1, U64),
        "autoreset": autoreset,
    }
    return _snakekit.Batch(level._native, checked, games, check.seed(None), threads)
