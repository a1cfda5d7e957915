"""How an evaluator's numbers become scores, which are whole.

One that works in fractions, as a model does, is counted in thousandths or millionths. Each score must have
the same unit, so that is settled beforehand, on a few positions.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, SupportsFloat

from ._evaluator import Evaluator
from ._native import Board

# From the centre. Each side comes to an open three, and all fits the smallest board.
_OPENING = [(0, 0), (1, 1), (1, 0), (-1, 1), (-1, 0), (2, 0), (0, -1), (0, 1)]
_LARGEST_SCALE = 100_000_000


class Unit(NamedTuple):
    factor: int
    """What a number is multiplied by."""
    scale: int


class Units(NamedTuple):
    position: Unit
    moves: Unit


def units_of(evaluator: Evaluator, scores_moves: bool, rule: str, size: int) -> Units:
    def sample(ask: Callable[[Board], Iterable[SupportsFloat]], every: int) -> Unit:
        values: list[float] = []
        has_floats = False
        for ply in range(every, len(_OPENING) + 1, every):
            board = Board([(size // 2 + x, size // 2 + y) for x, y in _OPENING[:ply]], rule, size)
            # A fault is reported when it strikes in the user's own position.
            with suppress(Exception):
                evaluator.reset(board)
                for value in ask(board):
                    values.append(float(value))
                    has_floats |= not hasattr(value, "__index__")
        return _unit(sorted(abs(it) for it in values if it and math.isfinite(it)), has_floats)

    def of_moves(board: Board) -> Iterable[SupportsFloat]:
        moves = board.legal_moves(near=True)
        return [score for score, _ in zip(evaluator.score_moves(board, moves), moves, strict=False)]

    position = sample(lambda board: [evaluator.evaluate(board)], 1)
    if any("scale" in vars(it) for it in (evaluator, *type(evaluator).__mro__) if it is not Evaluator):
        position = _scaled(position.factor, evaluator.scale)
    moves = sample(of_moves, 4) if scores_moves else position
    scale = position.scale if moves.factor == position.factor else moves.scale
    return Units(position, Unit(moves.factor, max(1, scale // 4)))


def _unit(sizes: list[float], has_floats: bool) -> Unit:
    """With a guess at the scale. A value from -1 to 1 is tanh of half the log-odds."""
    usual = sizes[len(sizes) // 2] if sizes else 0
    if has_floats and usual <= 1:
        return _scaled(1_000_000, 0.5)
    if usual < 100 and any(not math.isclose(it, round(it)) for it in sizes):
        return _scaled(1000, 2 * usual)
    return _scaled(1, Evaluator.scale)


def _scaled(factor: int, scale: float) -> Unit:
    return Unit(factor, max(1, round(min(factor * scale, _LARGEST_SCALE))))
