from __future__ import annotations

import os
from collections.abc import Iterable, Sequence

from snakekit import _arguments as check
from snakekit import _files, _snakekit
from snakekit._arguments import Cell
from snakekit._files import StrPath
from snakekit._wrapper import Value

LEVELS: tuple[str, ...] = tuple(_snakekit.LEVELS)
"""The names of the built-in levels, the easiest first."""


class Level(Value[_snakekit.Level]):
    """A board with its `walls`, and the snake's starting `body`, head first.

    >>> Level(8, 4, walls=[(2, 5)], body=[(1, 2), (1, 1)]).walls
    [(2, 5)]
    """

    def __init__(
        self,
        width: int,
        height: int,
        walls: Iterable[Sequence[int]] = (),
        body: Iterable[Sequence[int]] = ((0, 0),),
    ) -> None:
        sides = check.integer(width, "width", low=1), check.integer(height, "height", low=1)
        cells = check.pairs(walls, "walls"), check.pairs(body, "body")
        self._native = _snakekit.Level(*sides, *cells)

    @classmethod
    def load(cls, source: StrPath) -> Level:
        """The built-in level with this name, or else the `.nsnake` file at this path.

        >>> Level.load("pillars").width
        30
        """
        if isinstance(source, str):
            try:
                return cls._wrap(_snakekit.Level.built_in(source))
            except ValueError as error:
                if not os.path.exists(source):
                    raise ValueError(f"{error}, or the path of a level file") from None
        native, warnings = _snakekit.Level.parse(_files.read(source))
        check.warn(warnings)
        return cls._wrap(native)

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._native.shape[1]

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._native.shape[0]

    @property
    def walls(self) -> list[Cell]:
        """The walls, in reading order."""
        return self._native.walls

    @property
    def body(self) -> list[Cell]:
        """The starting body, head first."""
        return self._native.body

    def __hash__(self) -> int:
        return hash(self._native)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.width, self.height, self.walls, self.body)

    def __repr__(self) -> str:
        return f"<Level {self.width} wide, {self.height} high, with {len(self.walls)} walls>"


def choose_level(width: int | None, height: int | None, level: Level | StrPath | None) -> Level:
    """The `level`, or else an empty board whose sides are 12 unless they are given."""
    if level is None:
        return Level(12 if width is None else width, 12 if height is None else height)
    if width is not None or height is not None:
        raise ValueError("a level has its own size; leave out width and height")
    return level if isinstance(level, Level) else Level.load(level)
