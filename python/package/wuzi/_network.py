"""A model that gives priors and a value, as AlphaZero's does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._evaluator import Evaluator
from ._native import Board
from ._values import Cell

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# Float arithmetic may carry a value or a prior a little beyond its range.
_SLACK = 1e-3
_LEAST = 1e-12


class Network(Evaluator):
    """Write `predict`. `mcts` then hands it many leaves in one call, and every other searcher one."""

    batch_size: int = 16
    """The most positions in one call. More suit a GPU, and make a weaker search of as many nodes."""

    scale = 1000

    def predict(self, planes: NDArray[np.float32]) -> tuple[ArrayLike, ArrayLike]:
        """The priors and the values of a stack of `Board.planes`.

        A row of priors has a probability for each action, y * size + x; those of taken cells are ignored.
        A value runs from -1 for a loss to 1 for a win, for the side to move.
        """
        raise NotImplementedError(f"{type(self).__name__} needs a method predict(self, planes)")

    def evaluate(self, board: Board) -> float:
        return int(scores(self, board.planes()[None])[0, 0])

    def score_moves(self, board: Board, moves: list[Cell]) -> list[int]:
        row = scores(self, board.planes()[None])[0]
        return [int(row[1 + move.y * board.size + move.x]) for move in moves]


def scores(network: Network, planes: NDArray[np.float32]) -> NDArray[np.int32]:
    """A row for each position: the log-odds of its value, and the logarithm of each prior."""
    import numpy as np

    answer: Any = network.predict(planes)
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise TypeError(f"predict must return (priors, values), not {type(answer).__name__}")
    count, area = len(planes), planes[0, 0].size
    priors, values = (np.asarray(it, np.float64) for it in answer)
    if priors.size != count * area or values.size != count:
        raise ValueError(
            f"predict returned priors of shape {priors.shape} and values of shape {values.shape}, "
            f"and must return {(count, area)} and {(count,)}"
        )
    if (stray := priors[~((priors >= 0) & (priors <= 1 + _SLACK))]).size:
        raise ValueError(f"predict returned the prior {stray[0]:g}: give probabilities, as a softmax does")
    if (stray := values[~(abs(values) <= 1 + _SLACK)]).size:
        raise ValueError(f"predict returned the value {stray[0]:g}: give -1 to 1, as tanh does")
    log_odds = 2 * np.arctanh(values.clip(_LEAST - 1, 1 - _LEAST)).reshape(count, 1)
    policy = np.log(priors.clip(_LEAST)).reshape(count, area)
    # A move's scale is a quarter of the position's.
    whole: NDArray[np.int32] = (network.scale * np.hstack([log_odds, policy / 4])).round().astype(np.int32)
    return whole
