"""Reads matrices, boards and games as people have them: pasted, cut from code, or from a sheet.

>>> board("Input: board = [[-1,-1],[-1,3]]").jumps
{2: 3}

A `source` is the text itself (`str`), its `bytes` in any common encoding, or the `Path` of a file.
A fault raises `ValueError` with its line and column, and a choice that was made gives a warning.
"""

import os

import numpy as np
from numpy.typing import NDArray

from snakekit import _arguments as check
from snakekit import _files, _snakekit
from snakekit.ladders import Board
from snakekit.snake import Game

__all__ = ["board", "boards", "game", "matrix", "moves"]

_Source = str | bytes | os.PathLike[str]


def _text(source: _Source) -> str:
    if isinstance(source, str):
        return source
    return _snakekit.decode(source) if isinstance(source, bytes) else _files.read(source)


def matrix(source: _Source, *, input_format: str | None = None) -> NDArray[np.int64]:
    """A matrix of integers. `input_format` overrides the detection: "matrix" or "counted".

    >>> matrix("{{1, 2}, {3, 4}}")
    array([[1, 2],
           [3, 4]])
    """
    array, notes = _snakekit.parse_matrix(_text(source), input_format)
    check.warn(notes)
    return array


def boards(
    source: _Source,
    *,
    input_format: str | None = None,
    squares: int | None = None,
    columns: int | None = None,
) -> list[Board]:
    """Each board of a judge's file of cases, or else the one board. See `board`."""
    natives, notes = _snakekit.parse_boards(
        _text(source),
        input_format,
        check.optional(squares, "squares"),
        check.optional(columns, "columns"),
    )
    check.warn(notes)
    return [Board._warned(native) for native in natives]


def board(
    source: _Source,
    *,
    input_format: str | None = None,
    squares: int | None = None,
    columns: int | None = None,
) -> Board:
    """A Snakes and Ladders board: a matrix, a list of jumps, or a board file.

    >>> board("4 -> 14\\n17 -> 7", squares=30).fewest_moves()
    4

    Args:
        input_format: Overrides the detection: "matrix", "pairs" or "counted".
        squares: For a list of jumps; by default 100.
        columns: For a list of jumps; by default the square root of `squares`, rounded up.
    """
    found = boards(source, input_format=input_format, squares=squares, columns=columns)
    if len(found) != 1:
        raise ValueError(f"the input holds {len(found)} boards; read it with parse.boards")
    return found[0]


def game(source: _Source) -> tuple[Game, str]:
    """A Snake game before its first move, and its moves: the judge's two lines, or an object.

    >>> start, letters = game('{"width": 3, "height": 2, "food": [[0, 1]], "moves": "right down"}')
    >>> start.food, letters
    ((0, 1), 'RD')
    """
    width, height, food, letters, (wrap, tail, reversal) = _snakekit.parse_game(_text(source))
    if width is None or height is None:
        raise ValueError(f"the game has no {'width' if width is None else 'height'}")
    return Game(width, height, food=food, wrap=wrap, tail=tail, reversal=reversal), letters


def moves(source: _Source) -> str:
    """The letters of moves given as letters, words or arrows, with any separator.

    >>> moves("right, down, ←")
    'RDL'
    """
    return _snakekit.parse_moves(_text(source))
