import numpy as np
import pytest

import snakekit
from snakekit import spiral


def arguments(line):
    """The binary's arguments as ours."""
    size, *flags = line.split(" --")
    options = {}
    for name, _, value in (flag.replace("=", " ").partition(" ") for flag in flags):
        if name == "origin":
            options[name] = [int(part) for part in value.split(",")]
        else:
            options[name] = int(value) if name == "first" else value or True
    return [int(side) for side in size.split("x")], options


def test_the_worked_cases(cases):
    for case in cases("spiral"):
        size, options = arguments(case["args"])
        matrix = spiral.fill(*size, **options)
        assert matrix.tolist() == case["matrix"], case["about"]
        for cell, value in np.ndenumerate(matrix):
            assert spiral.at(*matrix.shape, *cell, **options) == value
            assert spiral.find(*matrix.shape, value, **options) == cell
        options.pop("first", None)
        assert spiral.read(matrix, **options).tolist() == sorted(matrix.flat)


@pytest.mark.parametrize("dtype", np.typecodes["AllInteger"])
def test_every_integer_type_is_filled(dtype):
    matrix = spiral.fill(2, 3, dtype=dtype)
    assert (matrix.dtype, matrix.tolist()) == (np.dtype(dtype), [[1, 2, 3], [6, 5, 4]])


def test_read_takes_any_layout_and_type():
    letters = np.array([["s", "l"], ["p", "a"], ["i", "r"]]).T
    assert "".join(spiral.read(letters)) == "spiral"


def test_the_textbook_signatures_give_plain_lists():
    matrix = snakekit.generate_matrix(2)
    assert (matrix, type(matrix[0][0])) == ([[1, 2], [4, 3]], int)
    assert snakekit.spiral_order([[10**30, "a"], [None, 1.5]]) == [10**30, "a", 1.5, None]
    assert snakekit.spiral_order([]) == snakekit.spiral_order([[]]) == []
