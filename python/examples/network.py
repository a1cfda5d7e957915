"""An ONNX model's priors and value in wuzi's Monte Carlo tree search, as in AlphaZero.

wuzi selfplay --eval points --depth 2 --games 300 --out games
python fit_network.py games
wuzi best h8i9 --eval network.py --search mcts
"""

from pathlib import Path

import numpy as np
import onnxruntime
import wuzi
from numpy.typing import NDArray


class Onnx(wuzi.Network):
    def __init__(self) -> None:
        self.session = onnxruntime.InferenceSession(Path(__file__).with_name("network.onnx"))

    def predict(self, planes: NDArray[np.float32]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        priors, values = self.session.run(["priors", "values"], {"planes": planes})
        return priors, values
