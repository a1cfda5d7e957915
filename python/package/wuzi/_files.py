"""Game files, and self-play games as arrays."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._native import Record

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def read_games(
    file: str | os.PathLike[str] | bytes,
    *,
    rule: str | None = None,
    size: int | None = None,
    encoding: str | None = None,
) -> list[Record]:
    """Every game of a file in any format, given its path or its bytes. The keywords win over the file."""
    if not isinstance(file, bytes):
        with open(file, "rb") as opened:
            file = opened.read()
    return _native.read_games(file, rule, size, encoding)


class Positions(NamedTuple):
    """Searched positions, one in each row of each array. Points are the mover's, from 0 to 1."""

    planes: NDArray[np.uint8]
    """[position, plane, y, x], as `Board.planes`."""
    best: NDArray[np.int64]
    """The search's move, as y * size + x."""
    expected: NDArray[np.float32]
    """The points that the search expected."""
    result: NDArray[np.float32]
    """The points that the game gave."""


def read_selfplay(*paths: str | os.PathLike[str], rule: str = "freestyle", size: int = 15) -> Positions:
    """The positions of one rule and size, from the files or folders of `wuzi selfplay`. It needs NumPy."""
    import numpy as np

    planes, rows = _native.read_selfplay([os.fspath(path) for path in paths], rule, size)
    if not rows:
        raise ValueError(f"none of these games is {rule} on {size}x{size}: give rule= and size=")
    best, expected, result = np.array(rows, np.float32).T.copy()
    stack = np.frombuffer(planes, np.uint8).reshape(len(rows), -1, size, size)
    return Positions(stack, best.astype(np.int64), expected, result)
