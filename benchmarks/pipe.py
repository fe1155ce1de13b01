"""Times `snakekit spiral fill 10000` into a pipe, beside `seq 100000000`, which writes as much.

Usage: pipe.py SNAKEKIT

`wc -c` reads each pipe. The two take turns, and each reports its median. Exits with 1 if a target
is missed.
"""

import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

ROUNDS = 7
MOST_MEGABYTES = 32


@dataclass
class Run:
    seconds: float
    megabytes: float
    length: int


def run(command: list[str]) -> Run:
    began = time.perf_counter()
    timed = ["/usr/bin/time", "--format=%M", *command]
    with subprocess.Popen(timed, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as writer:
        length = int(subprocess.check_output(["wc", "-c"], stdin=writer.stdout))
        peak = int(writer.communicate()[1])
    return Run(time.perf_counter() - began, peak / 1024, length)


def compare(binary: str, side: int) -> bool:
    commands = [[binary, "spiral", "fill", str(side)], ["seq", str(side * side)]]
    rounds = [[run(command) for command in commands] for _ in range(ROUNDS)]
    if len({each.length for runs in rounds for each in runs}) != 1:
        sys.exit("the commands did not write the same number of bytes")
    ours, theirs = (statistics.median(runs[nth].seconds for runs in rounds) for nth in (0, 1))
    megabytes = max(runs[0].megabytes for runs in rounds)
    print(
        f"spiral fill {side} to a pipe: {theirs / ours:.1f}x as fast as seq"
        f" ({ours * 1000:.0f} ms in {megabytes:.1f} MB, against {theirs * 1000:.0f} ms)"
    )
    return ours <= theirs and megabytes < MOST_MEGABYTES


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    # The first has a tenth of the cells of the second.
    met = [compare(sys.argv[1], side) for side in (3162, 10_000)]
    sys.exit(0 if all(met) else "a target is missed")


if __name__ == "__main__":
    main()
