"""The mean length of a game on a million squares, beside SciPy's best solver for that board.

Usage: odds.py SNAKEKIT [classic|short|long]...

snakekit's time is the whole command, from reading the board file to printing. SciPy's is the
solver alone, on a matrix that is already built. Exits 1 if an answer differs or a target is missed.
"""

import json
import multiprocessing
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from scipy.sparse import linalg as solvers

Vector = NDArray[np.float64]
Jumps = NDArray[np.int64]
Solve = Callable[[], Vector]

PARTS = ["classic", "short", "long"]
SQUARES = 1_000_000
DIE = 6
SHORT = 20
TIMES_FASTER, MEGABYTES, GROWTH = 10, 300, 20
# SciPy is asked for far fewer digits than snakekit gives.
AGREEMENT = 1e-6
FIRST_PATIENCE = 30.0


def random_jumps(squares: int, reach: int) -> Jumps:
    """A jump on every tenth square, to any square within `reach` of it."""
    starts = np.arange(5, squares, 10)
    low, high = np.maximum(starts - reach, 1), np.minimum(starts + reach, squares)
    return np.column_stack([starts, np.random.default_rng(1).integers(low, high + 1)])


def equations(squares: int, jumps: Jumps) -> sparse.csr_array:
    """I - Q for the squares 1 to `squares` - 1. A roll past the last square is spent."""
    end = np.arange(squares + 1)
    end[jumps[:, 0]] = jumps[:, 1]
    rows = np.repeat(np.arange(1, squares), DIE)
    landed = rows + np.tile(np.arange(1, DIE + 1), squares - 1)
    columns = np.where(landed > squares, rows, end[np.minimum(landed, squares)])
    going = columns < squares
    places = (rows[going].astype(np.int32) - 1, columns[going].astype(np.int32) - 1)
    moves = sparse.csr_array((np.full(going.sum(), 1 / DIE), places), shape=(squares - 1,) * 2)
    return sparse.eye_array(squares - 1, format="csr") - moves


def banded(matrix: sparse.csr_array, ones: Vector) -> Solve:
    entries = matrix.tocoo()
    below = entries.row - entries.col
    bands = np.zeros((below.max() - below.min() + 1, len(ones)), order="F")
    bands[below - below.min(), entries.col] = entries.data
    widths = (below.max(), -below.min())
    return partial(linalg.solve_banded, widths, bands, ones, overwrite_ab=True, check_finite=False)


def direct(order: str, matrix: sparse.csr_array, ones: Vector) -> Solve:
    return partial(solvers.spsolve, matrix.tocsc(), ones, permc_spec=order)


def iterative(name: str, matrix: sparse.csr_array, ones: Vector) -> Solve:
    return lambda: getattr(solvers, name)(matrix, ones, rtol=1e-8)[0]


def preconditioned(matrix: sparse.csr_array, ones: Vector) -> Solve:
    """BiCGSTAB as an expert would run it: with the board less its snakes solved directly."""
    upward = sparse.triu(matrix, format="csc")

    def solve() -> Vector:
        factors = solvers.splu(upward, permc_spec="NATURAL", diag_pivot_thresh=0)
        inverse = solvers.LinearOperator(matrix.shape, factors.solve, dtype=float)
        return np.asarray(solvers.bicgstab(matrix, ones, rtol=1e-8, M=inverse)[0])

    return solve


Method = Callable[[sparse.csr_array, Vector], Solve]
DIRECT: dict[str, Method] = {
    f"spsolve {order}": partial(direct, order) for order in ["NATURAL", "COLAMD"]
}
ITERATIVE: dict[str, Method] = {"bicgstab with splu of the upper triangle": preconditioned} | {
    name: partial(iterative, name) for name in ["bicgstab", "gcrotmk", "lgmres", "gmres", "tfqmr"]
}


def attempt(method: Method, matrix: sparse.csr_array, pipe: Connection) -> None:
    solve = method(matrix, np.ones(matrix.shape[0]))
    pipe.send("ready")
    began = time.perf_counter()
    mean = solve()[0]
    pipe.send((time.perf_counter() - began, mean))


def best_of_scipy(
    methods: dict[str, Method], matrix: sparse.csr_array, mean: float
) -> tuple[float, str]:
    """The quickest that gets `mean`. A solver is stopped once it is slower than an earlier one."""
    best = (FIRST_PATIENCE, "")
    for name, method in methods.items():
        ours, theirs = multiprocessing.Pipe()
        child = multiprocessing.get_context("fork").Process(
            target=attempt, args=(method, matrix, theirs)
        )
        child.start()
        theirs.close()
        ours.recv()
        if ours.poll(best[0]):
            seconds, found = ours.recv()
            if abs(found / mean - 1) < AGREEMENT:
                best = min(best, (seconds, name))
        child.kill()
        child.join()
    if not best[1]:
        sys.exit(f"no solver of SciPy agrees with a mean of {mean}")
    return best


def run(command: list[str], times: int) -> tuple[float, bytes]:
    """The median time of `command`, and its output."""
    seconds = []
    for _ in range(times):
        began = time.perf_counter()
        output = subprocess.run(command, check=True, capture_output=True).stdout
        seconds.append(time.perf_counter() - began)
    return float(np.median(seconds)), output


def analyze(binary: str, squares: int, jumps: Jumps) -> tuple[float, float, float]:
    """The seconds and the megabytes that snakekit takes, and its mean."""
    with tempfile.TemporaryDirectory() as folder:
        board, peak = Path(folder, "board.json"), Path(folder, "peak")
        board.write_text(json.dumps({"squares": squares, "jumps": jumps.tolist()}))
        command = [binary, "ladders", "analyze", str(board), "--mean-only", "--format", "json"]
        seconds, output = run(command, 7 if squares <= SQUARES else 2)
        run(["/usr/bin/time", "--format=%M", f"--output={peak}", *command], 1)
        return seconds, int(peak.read_text()) / 1024, json.loads(output)["expected_turns"]


def compare(binary: str, squares: int, kind: str) -> bool:
    def jumps(size: int) -> Jumps:
        return random_jumps(size, SHORT if kind == "short" else size)

    sizes = [squares // 10, squares, squares * 10]
    small, (seconds, megabytes, mean), large = (analyze(binary, n, jumps(n)) for n in sizes)
    # The likely winners go first. Long jumps leave no band.
    methods = (
        {"solve_banded": banded, **DIRECT, **ITERATIVE} if kind == "short" else ITERATIVE | DIRECT
    )
    theirs, name = best_of_scipy(methods, equations(squares, jumps(squares)), mean)
    growth = [seconds / small[0], large[0] / seconds]
    print(
        f"mean of {squares:,} squares, {kind} jumps: {theirs / seconds:.1f}x faster than SciPy's"
        f" {name} ({seconds * 1000:.0f} ms in {megabytes:.0f} MB, against {theirs * 1000:.0f} ms)\n"
        f"  from a tenth of the squares: {growth[0]:.1f}x the time;"
        f" to ten times as many: {growth[1]:.1f}x the time, in {large[1]:.0f} MB"
    )
    return theirs / seconds >= TIMES_FASTER and megabytes < MEGABYTES and max(growth) <= GROWTH


def classic(binary: str) -> bool:
    commands = [[binary, "--version"], [binary, "ladders", "analyze", "--preset", "classic"]]
    rounds = [[run(command, 10)[0] for command in commands] for _ in range(20)]
    idle, busy = np.median(rounds, axis=0)
    print(f"the classic board: {busy / idle:.2f}x the time of --version ({busy * 1000:.2f} ms)")
    return bool(busy <= 2 * idle)


def main() -> None:
    parts = sys.argv[2:] or PARTS
    if len(sys.argv) < 2 or not set(parts) <= set(PARTS):
        sys.exit(__doc__)
    binary = sys.argv[1]
    met = [
        classic(binary) if part == "classic" else compare(binary, SQUARES, part) for part in parts
    ]
    sys.exit(0 if all(met) else "a target is missed")


if __name__ == "__main__":
    main()
