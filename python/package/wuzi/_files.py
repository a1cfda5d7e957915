"""Game files, and self-play games as arrays."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, NamedTuple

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
    game: NDArray[np.int64]
    """The game's number, from 0. Hold out whole games, since the positions of one are much alike."""


def read_selfplay(
    *paths: str | os.PathLike[str], rule: str = "freestyle", size: int = 15, symmetries: bool = False
) -> Positions:
    """The positions of one rule and size, from the files or folders of `wuzi selfplay`. It needs NumPy.

    With `symmetries`, all come eight times: as they were played, and then turned and mirrored.
    """
    import numpy as np

    planes, rows = _native.read_selfplay([os.fspath(path) for path in paths], rule, size)
    if not rows:
        raise ValueError(f"none of these games is {rule} on {size}x{size}: give rule= and size=")
    columns = np.array(rows).T
    (game, best), (expected, result) = columns[:2].astype(np.int64), columns[2:].astype(np.float32)
    stack = np.frombuffer(planes, np.uint8).reshape(len(rows), -1, size, size)
    if not symmetries:
        return Positions(stack, best, expected, result, game)

    def images(array: NDArray[Any]) -> list[NDArray[Any]]:
        return [np.rot90(it, turns, (-2, -1)) for it in (array, array[..., ::-1]) for turns in range(4)]

    # An image of the actions says where each cell came from, and sorting it says where each went.
    moved = [np.argsort(it, axis=None)[best] for it in images(np.arange(size * size).reshape(size, size))]
    same = np.tile(expected, 8), np.tile(result, 8), np.tile(game, 8)
    return Positions(np.concatenate(images(stack)), np.concatenate(moved), *same)
