import shutil
import subprocess
import sys

import numpy as np
import pytest
import wuzi
from conftest import EXAMPLES


class Central(wuzi.Network):
    def __init__(self):
        self.batches = []

    def predict(self, planes):
        self.batches.append(len(planes))
        odds = np.exp(-np.add.outer(abs(np.arange(15) - 7), abs(np.arange(15) - 6)))
        return np.tile(odds / odds.sum(), (len(planes), 1, 1)), np.full(len(planes), 0.5)


def test_leaves_come_in_batches_and_the_priors_and_value_arrive_whole():
    network = Central()
    report = wuzi.best("h8", network, search="mcts", nodes=1, multipv=2)
    assert (report.move, report.visits) == ("g8", 1)
    assert report.mean == pytest.approx(0.25, abs=1e-3)
    assert report.prior / report.variations[1].prior == pytest.approx(np.e, rel=0.01)
    network.batches.clear()
    assert wuzi.best("h8", network, search="mcts", nodes=400).nodes == 400
    assert max(network.batches) == 16 and len(network.batches) < 100
    assert wuzi.best("h8", network, search="greedy").move == "g8"


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda n: np.ones((n, 225)), r"must return \(priors, values\)"),
        (lambda n: (np.ones((n, 224)), np.zeros(n)), r"must return \(1, 225\)"),
        (lambda n: (np.full((n, 225), -2), np.zeros(n)), "the prior -2"),
        (lambda n: (np.ones((n, 225)), np.full(n, np.nan)), "the value nan"),
        (lambda n: (np.ones((n, 225)), np.full(n, 7)), "the value 7"),
    ],
)
def test_nonsense_is_named(answer, words):
    class Broken(wuzi.Network):
        def predict(self, planes):
            return answer(len(planes))

    with pytest.raises((TypeError, ValueError), match=words):
        wuzi.best("h8", Broken, search="mcts", nodes=5)


def test_an_onnx_model_that_is_fitted_to_self_play_beats_plain_uct(desk):
    for name in ("network.py", "fit_network.py"):
        shutil.copy(EXAMPLES / name, desk.folder)
    assert (
        desk.run("selfplay", "--eval", "points", "--depth", 2, "--games", 60, "--out", "games").returncode
        == 0
    )
    subprocess.run([sys.executable, "fit_network.py", "games"], cwd=desk.folder, check=True)
    pair = desk.json("match", "network.py:mcts,threats=off", ":uct", "--nodes", 60, "--games", 6)["pairs"][0]
    assert pair["wins"] >= 5


def test_python_is_a_part_like_any_other(desk):
    class Left(wuzi.Evaluator):
        def evaluate(self, board):
            return 0

        def score_moves(self, board, moves):
            return [-10 * move.x - move.y for move in moves]

    assert wuzi.best("h8", "points", search="greedy", moves=Left()).move == "f6"
    terms = desk.json("eval", "h8i9i7", "--eval", "mix,mine.py=1,points=1")["terms"]
    assert {term["name"].split(":")[0] for term in terms} == {"mine.py", "points"}
    desk.write("crash.py", "import os; os._exit(3)")
    for player in ("points,moves=crash.py", "mix,crash.py=1"):
        players = desk.json("match", player, "easy", "--games", 2, "--depth", 1)["players"]
        assert [it["forfeits"] for it in players if it["name"] != "easy"] == [{"crash": 2}]


def test_a_monte_carlo_trace_has_its_tree():
    trace = wuzi.trace([[3, 17], [2, 12]], search="uct", nodes=8)
    assert sum(child.visits for child in trace.tree.children) == trace.leaves == 8
    assert "Simulation 8" in str(trace) and "<svg" in trace.svg()


def test_the_eight_symmetries_move_the_stones_and_the_best_move_alike(desk):
    assert desk.run("selfplay", "--eval", "points:greedy", "--games", 3, "--out", "games").returncode == 0
    once, all_eight = (wuzi.read_selfplay(desk.folder / "games", symmetries=it) for it in (False, True))
    assert set(once.game) == {0, 1, 2} and len(all_eight.game) == 8 * len(once.game)
    images = range(len(once.game) - 1, len(all_eight.game), len(once.game))
    boards = [(wuzi.Board(all_eight.planes[row]), all_eight.best[row]) for row in images]
    assert len({board.key for board, _ in boards}) == 8
    assert len({wuzi.explain(board, move=move).score for board, move in boards}) == 1


def test_the_lessons_model_is_the_example_and_beats_a_novice(desk):
    source = (EXAMPLES / "windows.py").read_text()
    for lesson in ("5-learning.md", "zh/5-learning.md"):
        assert source in (EXAMPLES / "../../docs/course" / lesson).read_text(encoding="utf-8")
    (desk.folder / "windows.py").write_text(source)
    assert (
        desk.run(
            "selfplay", "--eval", "points:pvs", "--nodes", 100, "--games", 100, "--out", "first"
        ).returncode
        == 0
    )
    subprocess.run([sys.executable, "windows.py"], cwd=desk.folder, check=True)
    assert desk.json("match", "windows.py:greedy", "novice", "--games", 10)["pairs"][0]["wins"] > 5
