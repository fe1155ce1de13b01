"""Steps a second of snakekit/Snake-v0 from Python, beside Jumanji's Snake in the same run.

    pip install ".[gymnasium]" jumanji dm-tree
    python benchmarks/rl.py

The actions are random, and drawn beforehand. The entries take turns for several rounds, and each
reports its median. All are pinned to one core but the last pair, which compares thread counts.
"""

import os
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import snakekit

GAMES = 1024
ROUNDS = 5
TARGET = 50

Run = Callable[[], int]
"""Plays for a while, and returns how many steps that was."""


def draw_actions(calls: int, games: int) -> NDArray[np.int64]:
    return np.random.default_rng(0).integers(4, size=(calls, games))


def vector(games: int = GAMES, **settings: Any) -> Run:
    envs = gymnasium.make_vec("snakekit/Snake-v0", games, "vector_entry_point", **settings)
    envs.reset(seed=0)
    actions = draw_actions(2_000_000 // games, games)

    def run() -> int:
        for row in actions:
            envs.step(row)
        return actions.size

    return run


def single() -> Run:
    env = gymnasium.make("snakekit/Snake-v0")
    env.reset(seed=0)
    actions = draw_actions(50_000, 1).ravel().tolist()

    def run() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return run


def jumanji(side: int) -> dict[str, Run]:
    """Compiled and vectorised: a step at a time, and with the loop over the steps compiled too."""
    import jax
    from jumanji.environments import Snake
    from jumanji.wrappers import AutoResetWrapper, VmapWrapper

    env = VmapWrapper(AutoResetWrapper(Snake(num_rows=side, num_cols=side)))
    drawn = draw_actions(15_000 // side**2, GAMES).astype(np.int32)
    actions, rows = jax.device_put((drawn, list(drawn)))
    # The time step is carried, or else the compiler would leave out the observations.
    carry = jax.jit(env.reset)(jax.random.split(jax.random.PRNGKey(0), GAMES))

    def advance(carry: Any, row: Any) -> Any:
        return env.step(carry[0], row), None

    step = jax.jit(env.step)
    rollout = jax.jit(lambda carry, actions: jax.lax.scan(advance, carry, actions)[0])

    def run(scan: bool) -> int:
        nonlocal carry
        if scan:
            carry = rollout(carry, actions)
        else:
            for row in rows:
                carry = step(carry[0], row)
        jax.block_until_ready(carry)
        return drawn.size

    return {"Jumanji, jit": lambda: run(False), "Jumanji, scan": lambda: run(True)}


def race(entries: dict[str, Run]) -> dict[str, float]:
    rates: dict[str, list[float]] = {name: [] for name in entries}
    for _ in range(1 + ROUNDS):
        for name, run in entries.items():
            start = time.perf_counter()
            rates[name].append(run() / (time.perf_counter() - start))
    # The first round compiles and warms up.
    return {name: statistics.median(rate[1:]) for name, rate in rates.items()}


def report(title: str, peers: dict[str, Run], ours: dict[str, Run]) -> dict[str, float]:
    """Prints each rate, and returns its ratio to the fastest of the `peers`."""
    rates = race(peers | ours)
    ratios = {name: rate / max(rates[peer] for peer in peers) for name, rate in rates.items()}
    print(f"\n{title}")
    for name, rate in rates.items():
        print(f"  {name:<28}{rate / 1e6:8.2f} M steps/s {ratios[name]:8.2f}×", flush=True)
    return ratios


def main() -> None:
    if sys.platform != "linux":
        sys.exit("pinning to one core needs Linux")
    cores = os.sched_getaffinity(0)
    # Before JAX starts its threads, which inherit it.
    os.sched_setaffinity(0, {min(cores)})
    os.environ["JAX_PLATFORMS"] = "cpu"
    print(f"snakekit {snakekit.__version__}, Gymnasium {gymnasium.__version__}")
    small = {
        "copy=False": vector(copy=False),
        "copy=True": vector(),
        "planes, copy=False": vector(copy=False, observation="planes"),
        "features, copy=False": vector(copy=False, observation="features"),
        "same-step, copy=False": vector(copy=False, autoreset_mode="SameStep"),
        "a single environment": single(),
    }
    ratio = report(f"12×12, {GAMES:,} games, one core", jumanji(12), small)["copy=False"]
    large = {"copy=False": vector(copy=False, width=32, height=32)}
    report(f"32×32, {GAMES:,} games, one core", jumanji(32), large)
    os.sched_setaffinity(0, cores)
    report(
        f"12×12, {16 * GAMES:,} games, copy=False, {len(cores)} cores",
        {"one thread": vector(16 * GAMES, copy=False)},
        {"two threads": vector(16 * GAMES, copy=False, threads=2)},
    )
    print(f"\nRL steps from Python: {ratio:.0f}× Jumanji; the target is {TARGET}×")


if __name__ == "__main__":
    main()
