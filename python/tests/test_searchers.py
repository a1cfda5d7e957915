import re

import pytest
import wuzi
from conftest import EXAMPLES

TEXTBOOK = "((((3 17)(2 12))((15)(25 0)))(((2 5)(3))((2 14))))"
RIGHT = """
import wuzi
from math import inf

class Mine(wuzi.Searcher):
    def search(self, game, depth, alpha=-inf, beta=inf):
        if depth == 0 or game.is_over():
            return game.evaluate(), None
        best, best_move = -inf, None
        for move in game.moves():
            game.push(move)
            value = -self.search(game, depth - 1, -beta, -alpha)[0]
            game.pop()
            if value > best:
                best, best_move = value, move
            alpha = max(alpha, value)
            if alpha >= beta:
                break
        return best, best_move
"""
MIN_AND_MAX = """
import wuzi

class Mine(wuzi.Searcher):
    def search(self, game, depth):
        return self.most(game, depth, float("-inf"), float("inf"))

    def most(self, game, depth, alpha, beta):
        if game.is_over() or not depth:
            return game.evaluate(), None
        best = float("-inf"), None
        for move in game.moves():
            game.push(move)
            best = max(best, (self.least(game, depth - 1, alpha, beta), move), key=lambda it: it[0])
            game.pop()
            if best[0] > beta:
                return best
            alpha = max(alpha, best[0])
        return best

    def least(self, game, depth, alpha, beta):
        if game.is_over() or not depth:
            return -game.evaluate()
        best = float("inf")
        for move in game.moves():
            game.push(move)
            best = min(best, self.most(game, depth - 1, alpha, beta)[0])
            game.pop()
            if best < alpha:
                return best
            beta = min(beta, best)
        return best
"""


def changed(*pairs, source=RIGHT):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def made(source):
    names = {}
    exec(source, names)
    return names["Mine"]


FAIL_HARD = changed("best, best_move = -inf", "best, best_move = alpha", "break", "return beta, move")
MINIMAX = changed("if alpha >= beta", "if False")


@pytest.mark.parametrize(
    "source",
    [
        RIGHT,
        MIN_AND_MAX,
        FAIL_HARD,
        changed("alpha >= beta", "alpha > beta"),
        changed("alpha >= beta", "alpha > beta", source=FAIL_HARD),
        changed("game.moves()", "reversed(game.moves())"),
        changed("game.moves()", "sorted(game.moves(), key=lambda _: __import__('random').random())"),
    ],
)
def test_right_programs_pass_in_any_style(source):
    assert wuzi.check(made(source))


def test_minimax_is_checked_as_minimax():
    assert wuzi.check(made(MINIMAX), "minimax")
    assert "minimax visits all" in wuzi.check(made(RIGHT), "minimax").failures[0].likely_cause


@pytest.mark.parametrize(
    ("source", "cause", "most_leaves"),
    [
        (changed("= -self", "= self"), "A sign is missing", 1),
        (changed("-game.evaluate()", "game.evaluate()", source=MIN_AND_MAX), "not always MAX", 1),
        (changed("-inf, None", "inf, None", "value > best", "value < best"), "takes the worst move", 2),
        (changed("-inf, None", "0, None"), "starts at 0", 1),
        (changed("return best,", "return value,"), "last move's value", 2),
        (changed("-beta, -alpha", "alpha, beta"), "not passed down", 3),
        (changed("-beta, -alpha", "-alpha, -beta"), "not swapped", 2),
        (changed("-beta, -alpha", "beta, alpha"), "not negated", 2),
        (changed("-beta, -alpha", "-inf, -alpha"), "not passed down", 3),
        (changed("-beta, -alpha", "*(-beta, -alpha) * (game.ply > 1)"), "root's window", 3),
        (changed(", -beta, -alpha", ""), "no pruning", 3),
        (MINIMAX, "no pruning", 3),
        (changed("depth == 0", "depth <= 1"), "a ply too soon", 1),
        (changed("depth == 0", "depth < 0"), "too deep", None),
        (changed("depth - 1", "depth"), "too deep", None),
        (changed("            game.pop()\n", ""), "pop is missing", 1),
        (changed("game.pop()", "if value < beta: game.pop()"), "pop is missing", 2),
        (changed("break", "game.pop(); break"), "pop too many", 3),
        (changed(" or game.is_over()", ""), "is_over()", 2),
        (changed("value > best", "value >= best"), "one move with another", 3),
        (changed("return best, best_move", "return best, move"), "one move with another", 2),
        (changed("return best, best_move", "return best, None"), "no move", 1),
        (changed("max(alpha, value)", "max(alpha, valeu)"), "message says", 1),
    ],
)
def test_a_planted_fault_is_named_on_a_tiny_tree(source, cause, most_leaves):
    checked = wuzi.check(made(source))
    (failure,) = checked.failures
    assert not checked and cause in failure.likely_cause, str(checked)
    if most_leaves is None:
        assert wuzi.Board(failure.position).moves
    else:
        assert len(re.findall(r"\d+", failure.position)) <= most_leaves, str(checked)
        assert failure.property == "leaves" or wuzi.trace(failure.position, made(source)).difference


def test_move_ordering_is_scored_by_the_nodes_saved():
    plain, sorting = wuzi.check(made(RIGHT)).ordering, wuzi.check(EXAMPLES / "alphabeta.py").ordering
    assert plain.nodes == plain.unordered and sorting.ordered < sorting.nodes < 0.7 * sorting.unordered


@pytest.mark.parametrize("evaluator", ["points", "nnue", EXAMPLES / "mine.py"])
def test_it_searches_as_the_built_in_one_with_any_evaluator(evaluator):
    own, built_in = (
        wuzi.best("h8i9i7g9", evaluator, search=search, depth=3, width=4, kill=False, hash=0)
        for search in (made(RIGHT), "alphabeta")
    )
    assert (own.move, own.score, own.nodes) == (built_in.move, built_in.score, built_in.nodes)


def test_a_budget_deepens_it_and_stops_it():
    report = wuzi.best("h8i9i7g9", made(RIGHT), nodes=5000)
    assert (report.depth, report.nodes) == (4, 5000)
    assert report.score == wuzi.best("h8i9i7g9", made(RIGHT), depth=4).score
    assert wuzi.best("h8i9", made(changed("depth - 1", "depth")), nodes=300).depth == 0


def test_a_trace_marks_the_first_difference():
    right = wuzi.trace(TEXTBOOK, made(RIGHT))
    assert (right.value, right.leaves, right.difference) == (3, 6, None)
    wrong = wuzi.trace(TEXTBOOK, made(changed("-beta, -alpha", "-inf, -alpha")))
    assert wrong.difference == "it visits B A A B, which alphabeta does not"
    assert str(wrong).count("◀") == 2 and "<svg" in wrong.svg()
    assert wuzi.trace("h8i9", made(MINIMAX), depth=2, width=3).leaves == 9


def test_the_examples_are_short_and_play(desk):
    paths = [EXAMPLES / name for name in ("random_move.py", "alphabeta.py", "uct.py")]
    assert all(len(path.read_text().splitlines()) < 40 for path in paths)
    assert wuzi.trace("((1 -1)(1 1)(-1 0))", search=paths[2]).move == "B"
    players = desk.json("match", *(f"rays:{it}" for it in paths), "--games", 2, "--nodes", 300)["players"]
    assert max(players, key=lambda it: it["wins"])["name"] == "rays:alphabeta"
    assert not any(it["forfeits"] for it in players)


def test_a_file_goes_wherever_a_searcher_does(desk):
    (desk.folder / "Own.py").write_text(RIGHT)
    assert desk.json("best", "h8", "--search", "Own.py")["move"] == wuzi.best("h8", made(RIGHT)).move
    assert "Moves: h8" in desk.run("play", "--white", "mine.py:Own.py,depth=1", input="h8\n").stdout
    survey = desk.json(
        "survey", "lines", "--search", "greedy", "--search", "Own.py", "--nodes", 50, "--games", 2
    )
    assert {it["player"] for it in survey["players"] if it["nodes_per_move"] > 0} == {
        "lines:greedy",
        "lines:Own,nodes=50",
    }
    assert desk.json("check", "Own.py")["passed"]
    assert desk.run("check", "Own.py", "--as", "minimax").returncode == 1
    refused = desk.run("best", "h8", "--eval", "Own.py")
    assert refused.returncode == 2 and "write --search Own.py" in refused.stderr


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 5", "must return (value, move)"),
        ("return 0, None", "returns no move"),
        ("return 0, 'h8'", "h8, which is no move"),
        ("game.push(game.moves()[0]); return 0, 'a1'", "popped every move"),
        ("return 1 / 0", "ZeroDivisionError"),
    ],
)
def test_nonsense_is_named(desk, body, words):
    (desk.folder / "bad.py").write_text(changed("if depth == 0", f"{body}\n        if depth == 0"))
    done = desk.run("best", "h8", "--search", "bad.py")
    assert done.returncode == 1 and words in done.stderr and "panicked" not in done.stderr


def test_in_a_match_it_crashes_or_hangs_alone(desk):
    for name, body in [("crash", "__import__('os')._exit(9)"), ("time", "while True: pass")]:
        (desk.folder / "bad.py").write_text(changed("if depth == 0", f"{body}\n        if depth == 0"))
        arguments = [
            "points",
            "easy",
            "--search",
            "bad.py",
            "--games",
            2,
            "--time",
            "50ms",
            "--grace",
            "50ms",
        ]
        players = desk.json("match", *arguments)["players"]
        assert [it["forfeits"] for it in players if it["name"] == "points"] == [{name: 2}]


def test_an_evaluator_is_checked_from_pytest_too():
    class Broken(wuzi.Evaluator):
        def evaluate(self, board):
            return 1 // 0

    assert wuzi.check("points") and wuzi.check(Broken).failures[0].property == "no panic"
