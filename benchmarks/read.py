"""Times `snakekit ladders solve` on large boards, against Python's json.load of the same file.

Usage: python3 benchmarks/read.py target/release/snakekit

snakekit's time is the whole process: start, read, solve and print. Python's is json.load alone.
Each is the best of several runs, taken in turn. Exits with 1 if a target is missed.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

SMALL, LARGE = 1000, 3000
JUMP_SHARE = 0.05
RUNS = 5
MOST_GROWTH = 12
LEAST_SPEEDUP = 3

LOAD = """
import json, sys, time
with open(sys.argv[1]) as file:
    start = time.perf_counter()
    board = json.load(file)
    print(time.perf_counter() - start)
"""


@dataclass
class Cost:
    seconds: float
    mebibytes: float


def write_board(path: Path, side: int) -> None:
    """Writes a row at a time: a child's peak memory is never reported below its parent's."""
    rng = random.Random(side)
    with path.open("w") as file:
        for index in range(side):
            row = [-1] * side
            for column in rng.sample(range(1, side - 1), int(side * JUMP_SHARE)):
                row[column] = rng.randint(1, side * side)
            file.write(("," if index else "[") + json.dumps(row, separators=(",", ":")))
        file.write("]")


def solve(binary: str, path: Path) -> Cost:
    command = [binary, "ladders", "solve", "--format", "judge", str(path)]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        if status != 0 or child.stdout is None or int(child.stdout.read()) < 1:
            sys.exit(f"{binary} did not solve the board")
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def load(path: Path) -> float:
    return float(subprocess.check_output([sys.executable, "-c", LOAD, str(path)]))


def measure(binary: str, side: int) -> tuple[Cost, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.json")
        write_board(path, side)
        runs = [(solve(binary, path), load(path)) for _ in range(RUNS)]
    ours = min((cost for cost, _ in runs), key=lambda cost: cost.seconds)
    python = min(seconds for _, seconds in runs)
    print(
        f"{side}x{side}: read and solved in {ours.seconds * 1000:.1f} ms and"
        f" {ours.mebibytes:.0f} MiB; json.load takes {python * 1000:.1f} ms"
    )
    return ours, python


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    small, _ = measure(sys.argv[1], SMALL)
    large, python = measure(sys.argv[1], LARGE)
    slower, larger = large.seconds / small.seconds, large.mebibytes / small.mebibytes
    speedup = python / large.seconds
    print(f"growth: {slower:.1f}x the time, {larger:.1f}x the memory (at most {MOST_GROWTH}x)")
    print(f"speed: {speedup:.1f}x json.load (at least {LEAST_SPEEDUP}x)")
    return int(max(slower, larger) > MOST_GROWTH or speedup < LEAST_SPEEDUP)


if __name__ == "__main__":
    sys.exit(main())
