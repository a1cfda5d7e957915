"""Fits a small convolutional network to self-play games, for network.py: python fit_network.py GAMES

Its first layer is fixed: for each cell, side and count from 1 to 4, the win lines through the cell that hold
so many of that side's stones and none of the other's. Gradient descent fits the policy and the value on top.
"""

import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import wuzi
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]
FEATURES, STEPS, MOST_POSITIONS = 8, 300, 4000


def first_layer() -> dict[str, Floats]:
    lines = np.zeros((4, 5, 5))
    lines[0, 2], lines[1, :, 2], lines[2], lines[3] = 1, 1, np.eye(5), np.eye(5)[::-1]
    # A line's code is its own stones plus 5 for each opposing one, so it is k only with k own and no other.
    codes = np.zeros((2, 4, 4, 3, 5, 5))
    codes[0, :, :, 0] = codes[1, :, :, 1] = lines
    codes[0, :, :, 1] = codes[1, :, :, 0] = 5 * lines
    counts = np.tile(np.repeat([1, 2, 3, 4], 4), 2)
    tensors = {
        "codes": codes.reshape(32, 3, 5, 5),
        "minus_counts": -counts,
        "one": np.ones(1),
        "spread": np.tile(lines, (FEATURES, 1, 1, 1)),
    }
    return {name: it.astype(np.float32) for name, it in tensors.items()}


def model(policy: Floats, value: Floats, outputs: list[str]) -> bytes:
    node = helper.make_node
    nodes = [
        node("Conv", ["planes", "codes", "minus_counts"], ["off"], pads=[2] * 4),
        node("Abs", ["off"], ["distance"]),
        node("Sub", ["one", "distance"], ["nearness"]),
        node("Relu", ["nearness"], ["matches"]),
        node("Conv", ["matches", "spread"], ["features"], pads=[2] * 4, group=FEATURES),
        node("Conv", ["features", "policy"], ["logits"]),
        node("Flatten", ["logits"], ["flat"]),
        node("Softmax", ["flat"], ["priors"]),
        node("GlobalAveragePool", ["features"], ["means"]),
        node("Conv", ["means", "value"], ["lead"]),
        node("Tanh", ["lead"], ["values"]),
    ]
    fitted = {"policy": policy.reshape(1, -1, 1, 1), "value": value.reshape(1, -1, 1, 1)}
    weights = [numpy_helper.from_array(it, name) for name, it in (first_layer() | fitted).items()]
    planes, *ends = (
        helper.make_tensor_value_info(it, TensorProto.FLOAT, None) for it in ["planes", *outputs]
    )
    graph = helper.make_graph(nodes, "wuzi", [planes], ends, weights)
    made: onnx.ModelProto = helper.make_model(
        graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8
    )
    return bytes(made.SerializeToString())


def fit(games: wuzi.Positions) -> tuple[Floats, Floats]:
    policy, value = np.zeros(FEATURES, np.float32), np.zeros(FEATURES, np.float32)
    planes, best = games.planes[:MOST_POSITIONS], games.best[:MOST_POSITIONS]
    session = onnxruntime.InferenceSession(model(policy, value, ["features"]))
    features = session.run(None, {"planes": planes.astype(np.float32)})[0].reshape(len(planes), FEATURES, -1)
    is_taken = planes[:, :2].any(axis=1).reshape(len(planes), -1)
    means, target = features.mean(axis=2), 2 * games.expected[:MOST_POSITIONS] - 1
    chosen = features[np.arange(len(planes)), :, best]
    # Each weight's step suits the size of its feature.
    policy_rate, value_rate = 0.3 / (chosen**2).mean(axis=0), 0.2 / (means**2).mean(axis=0)
    for _ in range(STEPS):
        logits = np.where(is_taken, -np.inf, policy @ features)
        priors = np.exp(logits - logits.max(axis=1, keepdims=True))
        priors /= priors.sum(axis=1, keepdims=True)
        policy += policy_rate * (chosen - (features @ priors[:, :, None])[:, :, 0]).mean(axis=0)
        value += value_rate * ((target - np.tanh(means @ value)) @ means) / len(means)
    return policy, value


if __name__ == "__main__":
    weights = fit(wuzi.read_selfplay(*sys.argv[1:]))
    Path(__file__).with_name("network.onnx").write_bytes(model(*weights, ["priors", "values"]))
