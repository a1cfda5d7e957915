"""A weight for each thing that five cells in a row can hold, fitted by logistic regression."""

from pathlib import Path
from typing import Any

import numpy as np
import wuzi
from numpy.typing import NDArray

FILE = Path(__file__).with_name("windows.npy")
LINES = np.array([[cell.y * 15 + cell.x for cell in line] for line in wuzi.Board().win_lines()])


def features(planes: NDArray[Any]) -> NDArray[Any]:
    """Each of the 572 win lines as a number below 243: its cells are the digits, in base 3."""
    cells = (planes[:, 0] + 2 * planes[:, 1]).reshape(len(planes), -1).astype(int)
    return np.asarray(cells[:, LINES] @ 3 ** np.arange(5))


def fit(data: wuzi.Positions) -> NDArray[Any]:
    held_out, target = data.game % 10 == 0, (data.expected + data.result) / 2
    weights, squares, dice = np.zeros(243), np.ones(243), np.random.default_rng(1)
    for step in range(2001):
        is_a_test = step % 500 == 0
        batch = dice.choice(np.flatnonzero(held_out == is_a_test), 4000 if is_a_test else 128)
        lines = features(data.planes[batch])
        error = target[batch] - 1 / (1 + np.exp(-weights[lines].sum(axis=1)))
        if is_a_test:
            print(f"step {step}: mean squared error {np.mean(error**2):.3f} on held-out games")
            continue
        gradient = np.bincount(lines.ravel(), np.repeat(error, len(LINES)), minlength=243)
        squares += gradient**2  # AdaGrad: a weight that has seen little takes larger steps
        weights += 0.1 * gradient / np.sqrt(squares)
    return weights


class Windows(wuzi.BatchEvaluator):
    def __init__(self) -> None:
        self.table = 1000 * np.load(FILE)

    def evaluate_batch(self, planes: NDArray[np.float32]) -> NDArray[Any]:
        return np.asarray(self.table[features(planes)].sum(axis=1))


if __name__ == "__main__":
    np.save(FILE, fit(wuzi.read_selfplay("first", symmetries=True)))
