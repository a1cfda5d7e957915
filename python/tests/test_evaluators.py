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


class Pairs(wuzi.Evaluator):
    """Knows nothing of fives, and has never seen a finished game."""

    def evaluate(self, board):
        assert board.result is None
        count = lambda color: sum(line.count("XX") for line in board.lines(color))  # noqa: E731
        return 10 * count(board.to_move) - 7 * count(board.opponent)


class PairsModel(wuzi.BatchEvaluator):
    def evaluate_batch(self, planes):
        for own, other, is_black in planes:
            black, white = (
                np.argwhere(it)[:, ::-1] for it in ((own, other) if is_black.all() else (other, own))
            )
            yield Pairs().evaluate(Board.from_stones(black, white, "black" if is_black.all() else "white"))


@pytest.mark.parametrize("evaluator", [Pairs, PairsModel])
def test_a_move_scores_attack_plus_defence(evaluator):
    scores = wuzi.heat_map("c3m12", evaluator).evaluators[0].cells
    assert (scores["h8"], scores["d3"], scores["m11"]) == (0, 7, 7)
    assert [term[:2] for term in wuzi.explain("c3m12", evaluator, move="m11").terms] == [
        ("attack", 0),
        ("defence", 7),
    ]


@pytest.mark.parametrize("evaluator", [Pairs, PairsModel])
def test_the_rules_rank_a_five_and_its_block_and_no_finished_game_is_asked_about(evaluator):
    scores = wuzi.heat_map("a1o1b1o2d1o3e1o4", evaluator).evaluators[0].cells
    assert sorted(scores, key=scores.get)[-2:] == ["o5", "c1"]


def test_neither_a_foul_of_the_opponents_nor_a_full_board_is_asked_about():
    renju = Board("h8a1i8a3g9a5g10", "renju")
    assert wuzi.explain(renju, Pairs, move="g8").terms[1][:2] == ("defence", 0)
    board = Board(
        [0, 2, 1, 3, 4, 5, 7, 6, 8, 9, 10, 12, 11, 13, 14, 15, 17, 16, 18, 19, 20, 22, 21, 23], size=5
    )
    assert wuzi.heat_map(board, Pairs).evaluators[0].cells == {"e5": 0}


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

    explanation = wuzi.explain("h8i9", Thirds(1000))
    assert ([term.value for term in explanation.terms], explanation.terms[0].cells) == (
        [333, 334, 333],
        ["h8"],
    )
    assert wuzi.explain("h8i9", Thirds(1000), move="a1").terms[1::3] == [
        Term("then: a third", -334, ["i9"]),
        Term("otherwise: a third", -334, ["h8"]),
    ]


@pytest.mark.parametrize(
    ("value", "score"),
    [
        (np.int64(7), 7),
        (1, 1),
        (40.0, 40),
        (-702.5, -702),
        (2.6, 2600),
        (np.float32(-0.25), -250_000),
        (1.0, 1_000_000),
        (float("inf"), 900_000_000),
    ],
)
def test_a_score_is_whole_in_a_unit_that_keeps_its_precision(value, score):
    assert wuzi.evaluate("h8", Returns(value)) == score


@pytest.mark.parametrize("squash", [lambda it: np.tanh(np.float32(it / 40)), lambda it: it / 10**4])
def test_a_model_plays_as_the_whole_numbers_behind_it_do(squash):
    class Model(Centre):
        def evaluate(self, board):
            return squash(super().evaluate(board))

    for moves in ("h8i9j8", "a1c3", "h8h9g7"):
        model, whole = (
            wuzi.best(moves, it, depth=2, width=99, multipv=9).variations for it in (Model, Centre)
        )
        assert [it.score for it in model] == [round(10**6 * float(squash(it.score))) for it in whole]


def test_large_values_beside_fractions_keep_their_order():
    class Mixed(wuzi.Evaluator):
        def evaluate(self, board):
            return {"a1": 0, "a2": 1, "a3": 5000, "a4": 10**6, "a5": 1e300}.get(board.moves[0], 0.125)

    scores = [wuzi.evaluate(move, Mixed) for move in ("a1", "h8", "a2", "a3", "a4", "a5")]
    assert scores == sorted(set(scores))


def test_probabilities_as_move_scores_have_a_unit_of_their_own():
    class Policy(Centre):
        def score_moves(self, board, moves):
            return [0.001 * (20 + nearness(move)) for move in moves]

    (opinion,) = wuzi.heat_map("a1", Policy).evaluators
    assert (opinion.score, opinion.cells["h8"], opinion.cells["h9"]) == (14, 20_000, 19_000)


class FromSelf(Returns):
    weights = {"lead": 5}

    def __init__(self, times=1):
        self.value = times * self.weights["lead"]


class FromClass(Returns):
    weights = {"lead": 5}

    def __init__(self):
        self.value = FromClass.weights["lead"]


class FromInit(Returns):
    def __init__(self):
        self.weights = {"lead": 5}
        self.value = self.weights["lead"]


class Trained(Returns):
    weights = {"lead": 5}

    def evaluate(self, board):
        return self.value * self.weights["lead"]


def test_weights_that_init_reads_are_replaced(tmp_path):
    (file := tmp_path / "tuned.toml").write_text("lead = 11")
    trained = Trained(1)
    trained.value = 2
    for evaluator, times in (FromSelf, 1), (FromSelf(3), 3), (FromClass, 1), (FromInit(), 1), (trained, 2):
        assert wuzi.evaluate("h8", evaluator, weights=file) == 11 * times
        assert wuzi.evaluate("h8", evaluator) == 5 * times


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
            kept.append((board, board.key))
            return super().evaluate(board)

    class Spoils(Centre):
        def evaluate(self, board):
            score = super().evaluate(board)
            for _ in board.moves:
                board.pop()
            board.push("a1")
            return score

    assert outcome(Keeps) == outcome(Spoils) == outcome(Centre)
    assert all(board.key == key for board, key in kept)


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
