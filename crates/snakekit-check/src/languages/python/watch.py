"""What a recorded copy calls, to tell of its values. It is joined to the end of the judge."""

import builtins
import collections
import json
import sys
from collections.abc import Callable
from typing import Any

# How many items of one value are told.
MOST_ITEMS = 1000

told: "dict[str, str]" = {}


def tell(text: str) -> None:
    sys.stderr.write(f"\n@snakekit-trace {text}\n")


def described(value: Any, room: "list[int]", depth: int = 0) -> object:
    """`value` in the form that the checker reads. It runs none of the solution's code."""

    def each(items: Any) -> "list[object]":
        found: list[object] = []
        for item in items:
            room[0] -= 1
            if room[0] < 0:
                return [*found, {"word": "…"}]
            found.append(item if type(item) is int else described(item, room, depth + 1))
        return found

    if type(value) in (int, str):
        return value
    if value is None or isinstance(value, (bool, float, range)) or depth > 4:
        return {"word": "…" if depth > 4 else repr(value)}
    if isinstance(value, (list, tuple, collections.deque)):
        return each(value)
    if isinstance(value, (set, frozenset)):
        return {"set": each(value)}
    if isinstance(value, dict):
        return {"map": each(value.items())}
    if type(value).__module__ == "queue":
        return each(value.queue)
    if type(value).__module__ not in ("solution", "__main__", "snakekit_judge"):
        return {"word": type(value).__name__}
    fields = {**vars(type(value)), **getattr(value, "__dict__", {})}
    names = [it for it in fields if it[:2] != "__" and not hasattr(fields[it], "__get__")]
    own = [fields[name] for name in names]
    parts = each(own) if depth else [described(it, [MOST_ITEMS], 1) for it in own]
    return {"of": dict(zip(names, parts))}


def see(name: str, value_of: "Callable[[], object]") -> None:
    try:
        value = value_of()
        text = "" if callable(value) else json.dumps(described(value, [MOST_ITEMS]))
    except (NameError, ValueError):
        text = ""
    if told.get(name) != text:
        told[name] = text
        tell(f"= {name} {text}")


def index(node: int, value: Any) -> Any:
    if type(value) is int:
        tell(f"[ {node} {value}")
    return value


class Call:
    """Lives as long as the call whose variable it is."""

    def __init__(self) -> None:
        self.tick = vars(builtins)["snakekit_tick"]
        self.tick(-1)

    def __del__(self) -> None:
        try:
            self.tick(0)
        except BaseException:
            return


vars(builtins).update(snakekit_see=see, snakekit_index=index, snakekit_told=told, SnakekitCall=Call)
