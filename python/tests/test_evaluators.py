import random
import signal
import threading
import traceback

import numpy as np
import pytest
import wuzi
from conftest import EXAMPLES
from wuzi import Board, Term


def nearness(cell):
    return -abs(cell.x - 7) - abs(cell.y - 7)


class Centre(wuzi.Evaluator):
    def evaluate(self, board):
        return sum(map(nearness, board.stones())) - sum(map(nearness, board.stones(board.opponent)))


class Returns(wuzi.Evaluator):
    def __init__(self, value):
        self.value = value

    def evaluate(self, board):
        return self.value


def outcome(evaluator, **options):
    report = wuzi.best("h8i9j8", evaluator, **({"depth": 3, "width": 5} | options))
    return report.pv, report.score, report.nodes


def crowded_boards(rule):
    dice = random.Random(rule)
    for size in (7, 9, 11) * 8:
        board = Board(rule=rule, size=size)
        for _ in range(dice.randrange(size * size * 2 // 3)):
            board.push(dice.choice(board.legal_moves(near=True)))
            if board.result:
                board.pop()
        yield board


@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju"])
@pytest.mark.parametrize("name", ["lines", "rays", "points"])
def test_a_classic_in_python_equals_the_one_in_rust(name, rule):
    path = EXAMPLES / f"{name}.py"
    assert len(path.read_text().splitlines()) < 60
    for board in crowded_boards(rule):
        python, rust = wuzi.compare(board, path, name).evaluators
        assert (python.score, python.cells) == (rust.score, rust.cells), board
    assert outcome(path) == outcome(name)


def test_a_move_is_scored_by_evaluating_after_it():
    scores = wuzi.heat_map("h8i9", Centre).evaluators[0].cells
    assert all(score == -Centre().evaluate(Board(f"h8i9{cell}")) for cell, score in scores.items())


@pytest.mark.parametrize("options", [{}, {"search": "pvs", "width": None, "depth": 4}])
def test_incremental_hooks_follow_the_search(options):
    class Follower(wuzi.Evaluator):
        def reset(self, board):
            self.sums = {color: sum(map(nearness, board.stones(color))) for color in wuzi.Color}

        def make(self, board, move):
            self.sums[board[move]] += nearness(move)

        def unmake(self, board, move):
            self.sums[board[move]] -= nearness(move)

        def evaluate(self, board):
            return self.sums[board.to_move] - self.sums[board.opponent]

    follower = Follower()
    assert outcome(follower, **options) == outcome(Centre(), **options)
    games = [wuzi.match(it, it, games=2, depth=1).records[0].moves for it in (follower, Centre())]
    assert games[0] == games[1]


def test_a_batch_evaluator_is_called_once_for_all_moves():
    class Model(wuzi.BatchEvaluator):
        weights = np.array([[nearness(wuzi.Cell.at(x, y)) for x in range(15)] for y in range(15)])
        largest = 0

        def evaluate_batch(self, planes):
            self.largest = max(self.largest, len(planes))
            return ((planes[:, 0] - planes[:, 1]) * self.weights).sum(axis=(1, 2))

    model = Model()
    assert outcome(model) == outcome(Centre())
    assert model.largest > 30


def test_terms_add_up_after_rounding_and_explain_moves_too():
    class Thirds(Returns):
        def explain(self, board):
            return [Term("a third", self.value / 3, board.stones()) for _ in range(3)]

    explanation = wuzi.explain("h8i9", Thirds(10))
    assert ([term.value for term in explanation.terms], explanation.terms[0].cells) == ([3, 4, 3], ["h8"])
    assert wuzi.explain("h8i9", Thirds(10), move="a1").terms[1] == Term("then: a third", -4, ["i9"])


@pytest.mark.parametrize(
    ("value", "score"),
    [(2.6, 3), (-2.5, -2), (np.float32(1.4), 1), (np.int64(7), 7), (float("inf"), 900_000_000)],
)
def test_a_number_is_rounded(value, score):
    assert wuzi.evaluate("h8", Returns(value)) == score


@pytest.mark.parametrize("value", [None, float("nan"), "12", [1]])
def test_anything_else_is_an_error_with_the_position(value):
    with pytest.raises(TypeError, match=r"evaluate returned .*, and must return a number") as caught:
        wuzi.evaluate("h8i9", Returns(value))
    assert "Board('h8i9'" in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    ("scores", "message"), [(None, "a score for each"), ([1], "too few"), ("ab", "a number")]
)
def test_wrong_move_scores_are_an_error(scores, message):
    class Wrong(Centre):
        def score_moves(self, board, moves):
            return scores

    with pytest.raises((TypeError, ValueError), match=message):
        wuzi.best("h8", Wrong())


class Breaks(wuzi.Evaluator):
    def evaluate(self, board):
        return 1 // (len(board.moves) < 3)


@pytest.mark.parametrize(
    "ask",
    [
        lambda: wuzi.best("h8", Breaks),
        lambda: wuzi.best("h8", Breaks, search="pvs", threads=2, depth=50),
        lambda: wuzi.trace("h8", Breaks),
        lambda: wuzi.review("h8i9j10k11", Breaks, depth=2),
        lambda: wuzi.match(Breaks, "easy", concurrency=2),
    ],
)
def test_an_exception_reaches_the_caller_with_its_traceback_and_position(ask):
    with pytest.raises(ZeroDivisionError) as caught:
        ask()
    text = "".join(traceback.format_exception(caught.value))
    assert "return 1 // (len(board.moves) < 3)" in text
    assert "The position was wuzi.Board(" in text


def test_a_board_may_be_kept_or_spoilt():
    kept = []

    class Keeps(Centre):
        def evaluate(self, board):
            kept.append((board, board.moves))
            return super().evaluate(board)

    class Spoils(Centre):
        def evaluate(self, board):
            score = super().evaluate(board)
            for _ in board.moves:
                board.pop()
            board.push("a1")
            return score

    assert outcome(Keeps) == outcome(Spoils) == outcome(Centre)
    assert all(board == Board(moves) for board, moves in kept)


@pytest.mark.parametrize(
    "ask",
    [
        lambda: wuzi.best("h8i9", time=3600),
        lambda: wuzi.best("h8i9", Centre, time=3600),
        lambda: wuzi.match("nnue", "nnue", time=3600, concurrency=2),
    ],
)
def test_ctrl_c_stops_a_search(ask):
    # The timer can fire only if the search lets go of the interpreter.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        ask()


@pytest.mark.parametrize("weights", [{"open three": 1}, {"version": 1}, {"two": 0.5}, {"five": 10**9}])
def test_weights_that_no_file_could_hold_are_refused(weights):
    with pytest.raises(ValueError, match=next(iter(weights))):
        wuzi.evaluate("h8", type("Heavy", (Centre,), {"weights": weights}))
