from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from numpy.typing import ArrayLike

from snakekit import _arguments as check
from snakekit import _files, _snakekit
from snakekit._arguments import Cell
from snakekit._files import StrPath
from snakekit._wrapper import Value
from snakekit.ladders._odds import Analysis, analyze


class Move(NamedTuple):
    """A `roll`, the square that it `landed` on, and the `square` after any jump."""

    roll: int
    landed: int
    square: int


class Board(Value[_snakekit.Board]):
    """A board with its rules. It never changes.

    >>> Board(30, {3: 22, 27: 1}).shortest_route()[0]
    Move(roll=2, landed=3, square=22)

    Args:
        squares: How many there are. They run from 1 at the bottom left, and the rows alternate.
        jumps: `{from: to}`, or `(from, to)` pairs.
        columns: By default the square root of `squares`, rounded up.
        start: The square where play starts, or 0 for off the board.
        die: How many faces the die has.
        overshoot: What a roll past the last square does: "stay", "win" or "bounce".
        roll_again: Whether the highest face gives another roll in the same turn.
    """

    def __init__(
        self,
        squares: int = 100,
        jumps: Mapping[int, int] | Iterable[Sequence[int]] = (),
        *,
        columns: int | None = None,
        start: int = 1,
        die: int = 6,
        overshoot: str = "stay",
        roll_again: bool = False,
    ) -> None:
        self._native = _snakekit.Board(
            check.integer(squares, "squares"),
            check.pairs(jumps.items() if isinstance(jumps, Mapping) else jumps, "jumps"),
            check.optional(columns, "columns"),
        ).with_rules(rule_values(start, die, overshoot, roll_again))
        check.warn(self._native.warnings)

    @classmethod
    def classic(cls) -> Board:
        """The 100 squares that Althoen, King and Schilling studied. Play starts off the board."""
        return cls._wrap(_snakekit.Board.classic())

    @classmethod
    def from_matrix(cls, matrix: ArrayLike) -> Board:
        """The board that a matrix shows, top row first. A cell holds a target, or else -1 or 0.

        >>> Board.from_matrix([[-1, -1, -1], [-1, 5, -1]]).jumps
        {2: 5}
        """
        cells = check.int64(check.matrix(matrix, "the board"), "the board")
        return cls._warned(_snakekit.Board.from_matrix(cells))

    @classmethod
    def generate(
        cls,
        squares: int = 100,
        *,
        snakes: int | None = None,
        ladders: int | None = None,
        mean_turns: float | None = None,
        seed: int | None = None,
        columns: int | None = None,
        start: int = 1,
        die: int = 6,
        overshoot: str = "stay",
        roll_again: bool = False,
    ) -> Board:
        """A random board without a trap, as `snakekit ladders generate` makes it.

        >>> len(Board.generate(snakes=10, ladders=5, seed=1).jumps)
        15

        Args:
            snakes, ladders: How many; by default one of each for every 12 squares.
            mean_turns: Searches for a board whose mean length of game is within 1% of this.
            seed: Fixes the board.
        """
        counts = {"columns": columns, "snakes": snakes, "ladders": ladders}
        native = _snakekit.Board.generate(
            check.integer(squares, "squares"),
            [check.optional(count, name) for name, count in counts.items()],
            None if mean_turns is None else check.real(mean_turns, "mean_turns"),
            rule_values(start, die, overshoot, roll_again),
            check.seed(seed),
        )
        return cls._wrap(native)

    @classmethod
    def _warned(cls, native: _snakekit.Board) -> Board:
        check.warn(native.warnings)
        return cls._wrap(native)

    def with_rules(
        self,
        *,
        start: int | None = None,
        die: int | None = None,
        overshoot: str | None = None,
        roll_again: bool | None = None,
    ) -> Board:
        """The same board with these rules changed.

        >>> Board.classic().with_rules(overshoot="bounce").after_roll(99, 4).square
        97
        """
        rules = rule_values(
            self.start if start is None else start,
            self.die if die is None else die,
            self.overshoot if overshoot is None else overshoot,
            self.roll_again if roll_again is None else roll_again,
        )
        native = self._native.with_rules(rules)
        check.warn(new for new in native.warnings if new not in self._native.warnings)
        return self._wrap(native)

    @property
    def squares(self) -> int:
        """How many squares there are, which is also the number of the last."""
        return self._native.squares

    @property
    def columns(self) -> int:
        """How many squares a row has."""
        return self._native.shape[1]

    @property
    def jumps(self) -> dict[int, int]:
        """A new `{from: to}`, in the order of the squares."""
        return dict(self._native.jumps)

    @property
    def start(self) -> int:
        """The square where play starts, or 0 for off the board."""
        return self._native.rules[0]

    @property
    def die(self) -> int:
        """How many faces the die has."""
        return self._native.rules[1]

    @property
    def overshoot(self) -> str:
        """What a roll past the last square does: "stay", "win" or "bounce"."""
        return self._native.rules[2]

    @property
    def roll_again(self) -> bool:
        """Whether the highest face gives another roll in the same turn."""
        return self._native.rules[3]

    def cell(self, square: int) -> Cell:
        """The `(row, col)` where a square is drawn."""
        cell = self._native.cell(check.integer(square, "square"))
        if cell is None:
            raise ValueError(f"there is no square {square}; they run from 1 to {self.squares}")
        return cell

    def after_roll(self, square: int, roll: int) -> Move:
        """Where a roll from `square` ends. After a spent roll, the player stays there."""
        square = check.integer(square, "square", high=self.squares)
        return Move._make(self._native.after_roll(square, check.integer(roll, "roll", 1, self.die)))

    def fewest_moves(self) -> int | None:
        """How many moves a player needs who chooses each roll, or `None` if there is no way."""
        return self._native.fewest_moves()

    def shortest_route(self) -> list[Move] | None:
        """A route with the fewest moves, or `None` if there is none."""
        route = self._native.shortest_route()
        return None if route is None else [Move._make(move) for move in route]

    def analyze(
        self,
        *,
        players: int | None = None,
        exact: bool = False,
        mean_only: bool = False,
        effects: bool = False,
    ) -> Analysis:
        """How long a game lasts with a fair die, and who wins: calculated, never simulated.

        >>> odds = Board.classic().analyze()
        >>> round(odds.expected_turns, 4), odds.median
        (39.2251, 32)

        Args:
            players: Adds each seat's chance to win, with this many players.
            exact: Adds the mean as a fraction.
            mean_only: Skips the deviation and the distribution, which is slow on a large board.
            effects: Adds the mean without each jump in turn.
        """
        return analyze(self._native, players, exact, mean_only, effects)

    def to_json(self) -> str:
        """The text of a board file, which every `snakekit ladders` command reads."""
        return self._native.to_json()

    @classmethod
    def from_json(cls, text: str) -> Board:
        """Reads the text of a board file."""
        return cls._wrap(_snakekit.Board.from_json(text))

    def save(self, path: StrPath) -> None:
        """Writes a board file, whole or not at all."""
        _files.write(path, self.to_json() + "\n")

    @classmethod
    def load(cls, path: StrPath) -> Board:
        """Reads a board file, or a board in any other form that `snakekit.parse.board` reads."""
        from snakekit import parse

        return parse.board(_files.read(path))

    def __hash__(self) -> int:
        return hash((self.squares, self._native.rules, *self._native.jumps))

    def __reduce__(self) -> tuple[object, ...]:
        return self.from_json, (self.to_json(),)

    def __repr__(self) -> str:
        return f"<Board of {self.squares} squares, with {len(self._native.jumps)} jumps>"


def rule_values(
    start: int, die: int, overshoot: str, roll_again: bool
) -> tuple[int, int, str, bool]:
    numbers = check.integer(start, "start"), check.integer(die, "die")
    return *numbers, check.word(overshoot, "overshoot"), check.flag(roll_again, "roll_again")
