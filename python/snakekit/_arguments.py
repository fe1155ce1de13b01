"""Checks of arguments, so that a bad one is named and never reaches the extension."""

import numbers
import operator
import reprlib
import secrets
import sys
import warnings
from collections.abc import Iterable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

T = TypeVar("T")

Cell = tuple[int, int]
"""`(row, col)`, both counted from 0 at the top left."""

U32 = 2**32 - 1
U64 = 2**64 - 1
I64 = 2**63 - 1


def _wrong_type(value: object, name: str, wanted: str) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {reprlib.repr(value)}")


def whole(value: Any, name: str) -> int:
    """An integer of Python's or NumPy's, of any size."""
    try:
        if not isinstance(value, bool | np.bool_):
            return operator.index(value)
    except TypeError:
        pass
    raise _wrong_type(value, name, "an integer")


def integer(value: object, name: str, low: int = 0, high: int = U32) -> int:
    number = whole(value, name)
    if low <= number <= high:
        return number
    bound = f"at least {low:,}" if number < low else f"at most {high:,}"
    raise ValueError(f"{name} must be {bound}, not {reprlib.repr(number)}")


def optional(value: object, name: str, low: int = 0, high: int = U32) -> int | None:
    return None if value is None else integer(value, name, low, high)


def seed(value: object) -> int:
    """The seed that is given, or else a fresh one."""
    return secrets.randbits(64) if value is None else integer(value, "seed", high=U64)


def real(value: object, name: str) -> float:
    if not isinstance(value, numbers.Real):
        raise _wrong_type(value, name, "a number")
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{name} is too large for a float") from None


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise _wrong_type(value, name, "True or False")
    return bool(value)


def instance(value: object, name: str, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise _wrong_type(value, name, f"a {kind.__name__}")
    return value


def word(value: object, name: str) -> str:
    return instance(value, name, str)


def keywords(given: Iterable[str], known: type) -> None:
    """Refuses a keyword that is not a key of the `TypedDict`."""
    for name in given:
        if name not in known.__annotations__:
            raise TypeError(f"{name!r} is not a keyword; use {', '.join(known.__annotations__)}")


def items(values: Any, name: str) -> list[Any]:
    if not isinstance(values, Iterable):
        raise _wrong_type(values, name, "a sequence")
    return list(values)


def pair(value: object, name: str, low: int = 0, high: int = U32) -> tuple[int, int]:
    both = items(value, name)
    if len(both) != 2:
        raise ValueError(f"{name} must be a pair of integers, not {reprlib.repr(value)}")
    return integer(both[0], f"{name}[0]", low, high), integer(both[1], f"{name}[1]", low, high)


def pairs(values: object, name: str, low: int = 0, high: int = U32) -> list[tuple[int, int]]:
    return [pair(item, f"{name}[{at}]", low, high) for at, item in enumerate(items(values, name))]


def rows(matrix: object, name: str) -> list[list[Any]]:
    """The rows of a matrix of anything, which are all of one length."""
    found = [items(row, f"{name}[{at}]") for at, row in enumerate(items(matrix, name))]
    for at, row in enumerate(found):
        if len(row) != len(found[0]):
            raise ValueError(f"row {at} has {len(row)} cells, but row 0 has {len(found[0])}")
    return found


def matrix(value: ArrayLike, name: str) -> NDArray[Any]:
    try:
        array = np.asarray(value)
    except ValueError:
        rows(value, name)
        raise
    if array.ndim != 2 or array.size == 0:
        raise ValueError(f"{name} must have rows and columns, not the shape {array.shape}")
    return array


def int64(array: NDArray[Any], name: str) -> NDArray[np.int64]:
    """The same integers, laid out as the extension takes them."""
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold integers of at most 64 bits, not {array.dtype}")
    if array.dtype.kind == "u" and array.size:
        integer(array.max(), f"each item of {name}", high=I64)
    return np.require(array, np.int64, ["C_CONTIGUOUS", "ALIGNED"])


def warn(messages: Iterable[str]) -> None:
    """Issues a `UserWarning` for each, at the line that called into this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").split(".")[0] == "snakekit":
        frame, level = frame.f_back, level + 1
    for message in messages:
        warnings.warn(message, stacklevel=level)
