from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snakekit import _arguments as check
from snakekit import _snakekit

_MAX_PLAYERS = 100


class Effect(NamedTuple):
    """A `jump`, as `(from, to)`, and the `expected_turns` of the board without it."""

    jump: tuple[int, int]
    expected_turns_without: float | None


@dataclass(frozen=True, kw_only=True, eq=False)
class Analysis:
    """The odds of a board with a fair die, under the names of `snakekit ladders analyze`.

    A figure is `None` if it was not asked for, if a trap makes it infinite, or if it would take too
    long, in which case there is a warning.

    Attributes:
        expected_turns: The mean length of a game; also `None` if it is too large for a float.
        expected_turns_log10: Its logarithm, which is never too large.
        std_dev: The standard deviation of the length.
        median: The fewest turns within which half of all games finish.
        mode: The likeliest number of turns.
        finish_probability: The chance that a game ever finishes.
        fewest_moves: For a player who chooses each roll.
        traps: The squares that a game can reach, and from which it cannot finish.
        distribution: Item `t` is the chance of finishing in exactly `t` turns.
        visits: Item `s` is how often a game is on square `s`, on average.
        expected_exact: The mean as a fraction.
        win_probability: The chance of each seat.
        effects: The mean without each jump in turn.
    """

    expected_turns: float | None
    expected_turns_log10: float | None
    std_dev: float | None
    median: int | None
    mode: int | None
    finish_probability: float
    fewest_moves: int | None
    traps: list[int]
    distribution: NDArray[np.float64] | None = field(repr=False)
    visits: NDArray[np.float64] | None = field(repr=False)
    # Python refuses to print an integer of over 4,300 digits.
    expected_exact: Fraction | None = field(repr=False)
    win_probability: list[float] | None
    effects: list[Effect] | None


def analyze(
    board: _snakekit.Board, players: int | None, exact: bool, mean_only: bool, effects: bool
) -> Analysis:
    if check.flag(mean_only, "mean_only") and players is not None:
        raise ValueError("the players' chances need the distribution; leave out mean_only")
    found = _snakekit.analyze(
        board,
        check.optional(players, "players", 1, _MAX_PLAYERS),
        check.flag(exact, "exact"),
        bool(mean_only),
        check.flag(effects, "effects"),
    )
    check.warn(found.pop("omissions"))
    for name in ("distribution", "visits"):
        if found[name] is not None:
            found[name] = np.array(found[name])
    if found["expected_exact"] is not None:
        # Through Decimal, since int() refuses as many digits as printing does.
        numerator, denominator = (int(Decimal(digits)) for digits in found["expected_exact"])
        found["expected_exact"] = Fraction(numerator, denominator)
    if found["effects"] is not None:
        found["effects"] = [Effect((start, end), mean) for start, end, mean in found["effects"]]
    return Analysis(**found)
