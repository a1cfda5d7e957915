"""Cells, colours, shapes and terms. The tables at the end are in the order of the Rust types."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, IntEnum
from typing import NamedTuple, SupportsIndex, TypeAlias

_WIDEST = 22


class Cell(str):
    """A cell, which is also its name: `Cell("h8") == Cell.at(7, 7) == "h8"`."""

    x: int
    """The column, from 0 on the left."""
    y: int
    """The row, from 0 at the bottom."""

    def __new__(cls, name: str) -> Cell:
        try:
            return _BY_NAME[name.strip().lower()]
        except KeyError:
            raise ValueError(f"{name!r} is not a cell: they are a1 to v22") from None

    @staticmethod
    def at(x: int, y: int) -> Cell:
        """The cell in this column and row, both counted from 0."""
        if not (0 <= x < _WIDEST and 0 <= y < _WIDEST):
            raise ValueError(f"x and y are 0 to {_WIDEST - 1}, not {x} and {y}")
        return CELLS[y * _WIDEST + x]

    def __reduce__(self) -> tuple[type[Cell], tuple[str]]:
        return Cell, (str(self),)


Place: TypeAlias = str | SupportsIndex | Iterable[SupportsIndex]
"""A cell as a board takes it: its name, the action y * size + x, or (x, y)."""


class Color(str, Enum):
    """A side, which is also its name."""

    BLACK = "black"
    WHITE = "white"

    def __str__(self) -> str:
        return self.value


class Shape(IntEnum):
    """What a stone on an empty cell (*) would make along one line, weakest first."""

    DEAD = 0  # O_X*_O
    OVERLINE = 1  # XXX*XX, for Black under Renju
    SLEEPING_ONE = 2  # O*____
    OPEN_ONE = 3  # ___*___
    SLEEPING_TWO = 4  # OX*___
    NARROW_TWO = 5  # _X__*_
    OPEN_TWO = 6  # __X_*__
    WIDE_TWO = 7  # ___X*___
    SLEEPING_THREE = 8  # OXX*__
    LOOSE_THREE = 9  # X__X*__X
    OPEN_THREE = 10  # _XX_*_
    WIDE_THREE = 11  # __XX*__
    FOUR = 12  # OXXX*_
    DOUBLE_FOUR = 13  # X_X*X_X, for Black under Renju
    OPEN_FOUR = 14  # _XXX*_
    FIVE = 15  # XXXX*


class Threat(IntEnum):
    """What a stone would make on all four lines, weakest first. PLUS is a two or a sleeping three."""

    NONE = 0
    OPEN_TWO = 1
    SLEEPING_THREE = 2
    FORK = 3
    OPEN_THREE = 4
    OPEN_THREE_PLUS = 5
    DOUBLE_THREE = 6
    SUSPECT = 7  # never given: see Board.looks_foul
    FOUR = 8
    FOUR_PLUS = 9
    FOUR_THREE = 10
    DOUBLE_FOUR = 11
    OPEN_FOUR = 12
    FIVE = 13


class Term(NamedTuple):
    """One reason for a score. A score's terms add up to it."""

    name: str
    value: float
    cells: Sequence[Cell] = ()


def _new_cell(x: int, y: int) -> Cell:
    cell = str.__new__(Cell, f"{chr(ord('a') + x)}{y + 1}")
    cell.x, cell.y = x, y
    return cell


CELLS = [_new_cell(x, y) for y in range(_WIDEST) for x in range(_WIDEST)]
_BY_NAME: dict[str, Cell] = {cell: cell for cell in CELLS}
COLORS = BLACK, WHITE = list(Color)
SHAPES = list(Shape)
THREATS = list(Threat)
