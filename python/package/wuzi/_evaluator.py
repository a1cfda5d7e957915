"""The classes that an evaluator of your own starts from."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, SupportsFloat

from ._native import Board
from ._values import Cell, Term

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Self


class Evaluator:
    """An opinion about positions. Write `evaluate`; each other method is called only if you write it.

    Scores are whole, so fractions such as a model's are counted in thousandths or millionths.
    A method may play on the board that it is given, or keep it.
    """

    weights: Mapping[str, int] = {}
    """Whole numbers by name, which `wuzi tune` fits and `--weights` replaces. Read them from `self`."""

    scale: int = 1000
    """The lead that multiplies the odds of winning by e. Win rates and `pvs`'s margins are in this unit."""

    def __new__(cls, *arguments: Any, **keywords: Any) -> Self:
        evaluator = super().__new__(cls)
        # To run __init__ again, with other weights.
        if arguments or keywords:
            vars(evaluator)["_made_with"] = arguments, keywords
        return evaluator

    def evaluate(self, board: Board) -> float:
        """The position's score for the side to move."""
        raise NotImplementedError(f"{type(self).__name__} needs a method evaluate(self, board)")

    def score_moves(self, board: Board, moves: list[Cell]) -> Iterable[SupportsFloat]:
        """A score for each move. Without it, a move scores attack plus defence, by `evaluate`."""
        raise NotImplementedError

    def explain(self, board: Board) -> Iterable[Term]:
        """The reasons for `evaluate`'s score, which add up to it."""
        raise NotImplementedError

    def explain_move(self, board: Board, move: Cell) -> Iterable[Term]:
        """The reasons for a score of `score_moves`."""
        raise NotImplementedError

    def reset(self, board: Board) -> None:
        """Forgets all else and takes up this position. It is called before any other method."""

    def make(self, board: Board, move: Cell) -> None:
        """Called just after a stone is placed. Passes are not told, so ask the board who is to move."""

    def unmake(self, board: Board, move: Cell) -> None:
        """Called just before that stone is lifted."""


class BatchEvaluator(Evaluator):
    """An evaluator for a NumPy or PyTorch model, which scores all of a node's moves in one call."""

    def evaluate_batch(self, planes: NDArray[np.float32]) -> Iterable[SupportsFloat]:
        """Each position's score for its side to move. `planes` is a stack of `Board.planes`."""
        raise NotImplementedError(f"{type(self).__name__} needs a method evaluate_batch(self, planes)")

    def evaluate(self, board: Board) -> float:
        (score,) = self.evaluate_batch(board.planes()[None])
        return float(score)
