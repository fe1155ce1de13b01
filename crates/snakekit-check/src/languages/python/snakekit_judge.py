"""Calls a solution as the judge would. It needs no files or streams, so it runs in a page too."""

from __future__ import annotations

import array
import builtins
import functools
import json
import re
import sys
import traceback
import types
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

FILE = "solution.py"

# What the judge imports. The builtins come last, since math and operator hide some of them.
STARRED = (
    "typing,string,re,datetime,collections,heapq,bisect,copy,math,random,statistics,itertools,"
    "functools,operator,io,sys,json,builtins"
)


class Array(array.array):  # type: ignore[type-arg]
    """Is both `array` and `array.array`."""

    array = array.array


class OutOfFuel(BaseException):
    """An edited copy has run for too long."""


class Meter:
    """Counts the passes of loops, or tells of each if `fuel` is -1."""

    __slots__ = ("fuel", "used")

    def __init__(self) -> None:
        self.fuel = self.used = 0


meter = Meter()


def tick(line: int) -> None:
    meter.used += 1
    if meter.used > meter.fuel:
        if meter.fuel >= 0:
            raise OutOfFuel
        sys.stderr.write(f"\n@snakekit-trace {line}\n")


vars(builtins)["snakekit_tick"] = tick


def start(numbers: Iterator[int]) -> list[int]:
    """Reads the head of a run, and gives its choices."""
    meter.fuel, meter.used, _fresh = next(numbers), 0, next(numbers)
    # What the file's own tests have told is not of this run.
    vars(builtins)["snakekit_told"].clear()
    sys.setrecursionlimit(300 if meter.fuel > 0 else 5000)
    return [next(numbers) for _ in range(2 * next(numbers))]


@functools.lru_cache(maxsize=None)
def supplied() -> dict[str, Any]:
    names: dict[str, Any] = {"array": Array}
    exec("".join(f"from {starred} import *\n" for starred in STARRED.split(",")), names)
    exec(f"import {STARRED}, time", names)
    return names


def own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    return [at for at in traceback.extract_tb(error.__traceback__) if at.filename == FILE]


def define(text: str, path: list[str]) -> Any:
    """Runs `text`, and gives a module that has `path` in it."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    names.update(supplied(), __file__=FILE)
    if "Sorted" in text:
        exec("try: from sortedcontainers import *\nexcept ImportError: pass", names)
    code = compile(text, FILE, "exec", dont_inherit=True)
    try:
        exec(code, names)
    except (Exception, SystemExit, OutOfFuel) as error:
        # The file's own tests or main may run, and then fail, find no input, or ask to exit.
        is_own_run = (
            isinstance(error, (SystemExit, AssertionError, OutOfFuel))
            or len(own_frames(error)) > 1
            or re.search(r"\b(stdin|input\(|open\(0)", text)
        )
        if not is_own_run or path[0] not in names:
            raise
    return module


def argument(kind: str, numbers: Iterator[int]) -> object:
    first = next(numbers)
    if kind == "m":
        cols = next(numbers)
        return [list(islice(numbers, cols)) for _ in range(first)]
    if kind == "l":
        return [next(numbers) for _ in range(first)]
    return chr(first) if kind == "t" else first


def plain(value: Any) -> object:
    """An array, a deque or a generator, as the list that the judge would make of it."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


encode = json.JSONEncoder(default=plain).encode


def as_class(module: Any) -> Any:
    """A class of the methods that were pasted without theirs."""
    functions = [item for item in vars(module).items() if isinstance(item[1], types.FunctionType)]
    methods = {name: it for name, it in functions if it.__code__.co_varnames[:1] == ("self",)}
    return type("Solution", (), methods)


def load(text: str, shape: str, owner: str, name: str) -> Callable[[str], str]:
    """Gives a function from runs, with semicolons between them, to the reply to each.

    `owner` is the class that has the function `name`, as in `Outer.Solution`, or is empty.
    """
    meter.fuel, meter.used = 20_000, 0
    sys.setrecursionlimit(5000)
    path = owner.split(".") if owner else []
    holder = functools.reduce(getattr, path, define(text, [*path, name]))
    has_class = bool(path)
    if not has_class and "self" in text and hasattr(as_class(holder), name):
        holder, has_class = as_class(holder), True
    made, is_class, taken = shape.rpartition(":")

    def solve(numbers: Iterator[int]) -> object:
        def read(kinds: str) -> list[object]:
            return [argument(kind, numbers) for kind in kinds]

        function = getattr(holder(*read(made)) if has_class else holder, name)
        if is_class:
            return [None] + [function(*read(taken)) for _ in range(next(numbers))]
        return function(*read(taken))

    def reply(run: str) -> str:
        numbers = map(int, run.split())
        start(numbers)
        try:
            answer = encode(solve(numbers))
        except (Exception, SystemExit, OutOfFuel):
            if meter.fuel <= 0:
                raise
            answer = ""
        return f"{meter.used} {answer}"

    return lambda runs: "\n".join(map(reply, runs.split(";")))


def explain(error: BaseException) -> str:
    """The error as Python tells it, with the solution's own lines and no others."""
    frames = own_frames(error)
    if not frames and isinstance(error, (TypeError, AttributeError)):
        return "@snakekit-signature"
    lines = traceback.format_list(frames[-2:]) + traceback.format_exception_only(type(error), error)
    is_syntax = not frames and isinstance(error, SyntaxError)
    return "".join(["@snakekit-syntax\n"] * is_syntax + lines)
