"""A position as an array. Rows count from the bottom, as in `Board.planes`."""

from __future__ import annotations

from typing import Any

from ._values import BLACK, WHITE, Cell, Color

_NARROWEST = 5


def position_in(array: Any) -> tuple[list[Cell], list[Cell], Color, int] | None:
    """Black's stones, White's, the side to move and the size. None for anything flatter, such as moves."""
    rows = array.tolist() if hasattr(array, "tolist") else array
    match _shape(rows):
        case [size, width] if size == width >= _NARROWEST:
            if stray := [it for row in rows for it in row if it not in (0, 1, 2, -1)]:
                raise ValueError(f"a grid holds 0, 1 for Black, and 2 or -1 for White, not {stray[0]!r}")
            black, white = _cells(rows, 1), _cells(rows, 2) + _cells(rows, -1)
            if len(black) - len(white) not in (0, 1) or (_cells(rows, 2) and _cells(rows, -1)):
                raise ValueError(
                    f"no game leads to {len(black)} stones of Black (1) and {len(white)} of White "
                    "(2 or -1): use Board.from_stones, and say who is to move"
                )
            return black, white, WHITE if len(black) > len(white) else BLACK, size
        case [2 | 3, size, width] if size == width >= _NARROWEST:
            return _in_planes(rows)
        case [size, width, 2 | 3 as depth] if size == width >= _NARROWEST:
            return _in_planes([[[it[plane] for it in row] for row in rows] for plane in range(depth)])
        case [_, columns] if columns > 2:
            raise ValueError(f"a grid is square and at least {_NARROWEST} wide, and a move is (x, y)")
    return None


def _in_planes(planes: list[Any]) -> tuple[list[Cell], list[Cell], Color, int]:
    own, other = _cells(planes[0], 1), _cells(planes[1], 1)
    turn = {it for plane in planes[2:] for row in plane for it in row}
    if len(turn) > 1 or any(it not in (0, 1) for plane in planes for row in plane for it in row):
        raise ValueError("planes hold 0 and 1: the mover's stones, the opponent's, and all 1 if Black moves")
    if not turn and len(other) - len(own) not in (0, 1):
        raise ValueError(f"no game gives the mover {len(own)} stones and the opponent {len(other)}")
    is_blacks_turn = turn == {1} if turn else len(own) == len(other)
    return (own, other, BLACK, len(planes[0])) if is_blacks_turn else (other, own, WHITE, len(planes[0]))


def _shape(value: object) -> list[int] | None:
    """None if it is ragged."""
    if isinstance(value, str) or not hasattr(value, "__len__") or getattr(value, "ndim", 1) == 0:
        return []
    rows: Any = value
    inner = [_shape(it) for it in rows] or [[]]
    return None if inner[0] is None or inner.count(inner[0]) < len(inner) else [len(rows), *inner[0]]


def _cells(rows: Any, value: int) -> list[Cell]:
    return [Cell.at(x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it == value]
