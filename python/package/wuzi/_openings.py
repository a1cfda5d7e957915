"""The openings of a match, and the rule and size that follow from them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias, TypeVar

from ._native import Board, Record
from ._values import BLACK, WHITE

Opening: TypeAlias = Board | Record | Iterable[Any]
"""A board, a game, a line of a file of openings, or whatever `Board` takes."""

T = TypeVar("T")


def settled(
    openings: Iterable[Opening] | Board | Record | None, rule: str | None, size: int | None
) -> tuple[list[Board | str] | None, str, int]:
    """Each opening as a board, but for runs of lines, which are joined. Then the rule and the size."""
    usual = Board()
    given = [openings] if isinstance(openings, str | Board | Record) else [] if openings is None else openings
    items = [it.board() if isinstance(it, Record) else it for it in given]
    boards = [it for it in items if isinstance(it, Board)]
    rule = _agreed("rule", rule and Board(rule=rule).rule, {it.rule for it in boards}, usual.rule)
    size = _agreed("size", size, {it.size for it in boards}, usual.size)
    listed: list[Board | str] = []
    for item in items:
        if not isinstance(item, str):
            listed.append(_under(item, rule, size) if isinstance(item, Board) else Board(item, rule, size))
        elif listed and isinstance(listed[-1], str):
            listed[-1] += "\n" + item
        else:
            listed.append(item)
    return None if openings is None else listed, rule, size


def _agreed(name: str, asked: T | None, found: set[T], usual: T) -> T:
    """A board that was made without naming one follows the keyword."""
    named = found if asked is None else (found - {usual}) | {asked}
    if len(named) > 1:
        raise ValueError(f"a match has one {name}, and this has {' and '.join(sorted(map(str, named)))}")
    return named.pop() if named else usual


def _under(board: Board, rule: str, size: int) -> Board:
    start = board.copy()
    moves = [start.pop() for _ in board.moves]
    again = Board.from_stones(start.stones(BLACK), start.stones(WHITE), start.to_move, rule, size)
    for move in reversed(moves):
        again.push(move)
    return again
