import doctest
import multiprocessing
import pickle
import re
from concurrent.futures import ProcessPoolExecutor
from xml.etree import ElementTree

import nbclient
import nbformat
import pytest
import wuzi
from conftest import EXAMPLES
from dask.distributed import Client
from pettingzoo.test import api_test, seed_test
from test_evaluators import Centre
from wuzi.pettingzoo import GomokuEnv, env


def test_answers_have_the_fields_and_the_text_of_the_commands(desk):
    report = wuzi.best("h8i9", "rays", depth=4, width=8, kill=False, multipv=2)
    printed = desk.json("best", "h8i9", "--eval", "rays,depth=4,width=8,kill=off", "--multipv", 2)
    assert all(getattr(report, name) == printed[name] for name in ("move", "score", "nodes", "pv", "win_in"))
    assert (report.move.x, report.variations[1].move) == (
        ord(report.move[0]) - 97,
        printed["variations"][1]["move"],
    )
    assert (
        str(wuzi.explain("h8i9j8", "lines")) == desk.run("eval", "h8i9j8", "--eval", "lines").stdout.rstrip()
    )


def test_each_question_gives_a_typed_answer():
    assert wuzi.evaluate("h8h9i8", "lines") == -1120
    assert wuzi.trace("((3 17)(2 12))").leaves == 3
    assert wuzi.trace("((3 17)(2 12))", search="minimax").tree.children[1].value == 2
    assert wuzi.solve("h8a1i8a3j8a5", "vcf", time=5).line in (["g8"], ["k8"])
    review = wuzi.review(wuzi.Record(wuzi.Board("h8a1i8a3j8a5k8a7l8")), nodes=500)
    assert (review.winner, review.moves[0].color, len(review.moves)) == (wuzi.BLACK, wuzi.BLACK, 9)
    assert [it.evaluator for it in wuzi.compare("h8").evaluators] == ["lines", "rays", "points"]
    assert wuzi.compare("h8i9", "lines", Centre, judge=True).rulings[0].win_rate > 0


def test_a_snapshot_is_the_text_that_the_command_records(desk):
    (desk.folder / "positions.txt").write_text("h8i9j8\n")
    desk.run("snapshot", "positions.txt", "--eval", "mine.py", "--update")
    recorded = (desk.folder / "positions.snapshots/mine.txt").read_text()
    assert wuzi.snapshot("h8i9j8", desk.folder / "mine.py") in recorded


@pytest.mark.parametrize(
    ("options", "message"),
    [({"eval": "pionts"}, "choose from lines"), ({"dept": 2}, "'dept' does not apply")],
)
def test_bad_input_has_the_commands_message(options, message):
    with pytest.raises(ValueError, match=message):
        wuzi.best("h8", **options)


def test_things_draw_themselves():
    board = wuzi.Board("h8i9")
    drawn = [board, wuzi.Record(board), wuzi.heat_map(board), wuzi.compare(board), wuzi.explain(board)]
    for thing in [*drawn, wuzi.trace(board, depth=2), wuzi.best(board, "easy")]:
        assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")


def test_trace_takes_nested_lists():
    typed = wuzi.trace("((3 17)(2 (12 -1)))")
    for tree in [[3, 17], [2, [12, -1]]], ((3.0, 17), (2, (12, -1))), "[[3, 17], [2, [12, -1]]]":
        assert wuzi.trace(tree) == typed
    assert wuzi.trace(["h8", "i9"], depth=1) == wuzi.trace("h8i9", depth=1)
    with pytest.raises(ValueError, match="not a leaf"):
        wuzi.trace([[1, None]])


def test_answers_and_records_can_be_pickled():
    (broken,) = wuzi.read_games(
        "(;GM[4]SZ[9]RU[Renju]PB[小明]C[a note];B[ee](;W[dd];B[ee])(;W[cc]))".encode()
    )
    answers = [wuzi.explain("h8"), wuzi.compare("h8"), wuzi.best("h8", "easy"), wuzi.trace("h8", depth=1)]
    answers += [
        wuzi.solve("h8", "vcf"),
        wuzi.review("h8i9", nodes=50),
        wuzi.match("easy", "lines:greedy", games=2),
    ]
    for thing in [*answers, broken]:
        twin = pickle.loads(pickle.dumps(thing))
        assert (twin, str(twin)) == (thing, str(thing))
        assert not hasattr(thing, "_repr_svg_") or twin._repr_svg_() == thing._repr_svg_()
    assert (twin.warnings, twin.board()) == (broken.warnings, broken.board())
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert [it.move for it in pool.map(wuzi.best, ["h8a1i8a3j8a5k8g8"])] == ["l8"]


def test_openings_keep_their_stones_their_rule_and_their_size():
    def starts(*openings, **more):
        games = wuzi.match("easy", "lines:greedy", games=2 * len(openings), openings=openings, **more).records
        return [game.board(0) for game in games[::2]]

    puzzle = wuzi.Board.from_stones("c3d4", "e5", wuzi.WHITE, "renju", 9)
    empty = wuzi.Board(rule="renju", size=9)
    assert starts(puzzle, "e5d5", [(4, 4)]) == [puzzle, empty, empty]
    assert starts(wuzi.Board("c3"), rule="renju", size=9) == [empty]
    with pytest.raises(ValueError, match="one rule"):
        starts(puzzle, rule="standard")
    with pytest.raises(ValueError, match="one size"):
        starts(empty, wuzi.Board(rule="renju"))
    with pytest.warns(UserWarning, match="last for 2 games"):
        wuzi.match("easy", "lines:greedy", games=4, openings=[puzzle])


def games_of(**where):
    ratings = wuzi.match(Centre(), EXAMPLES / "mine.py", "lines", games=6, depth=1, size=9, **where)
    scores = [(pair.a, pair.b, pair.wins, pair.losses, pair.elo) for pair in ratings.pairs]
    return scores, [(game.black, game.moves, game.result) for game in ratings.records]


def test_executors_give_the_games_of_a_plain_run():
    plain = games_of()
    assert len(plain[1]) == 18
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert games_of(executor=pool) == plain
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        assert games_of(executor=client.get_executor(), shards=2) == plain


def test_a_file_in_its_own_process_plays_as_it_does_in_this_one():
    openings = ["d4e5", wuzi.Board("e5f5e6", size=9)]
    play = lambda it: wuzi.match(it, "rays", games=4, depth=3, width=3, size=9, openings=openings).records  # noqa: E731
    assert [game.moves for game in play(EXAMPLES / "lines.py")] == [game.moves for game in play("lines")]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "settings",
    [{}, {"rule": "renju"}, {"opponent": "easy", "color": "white"}, {"opponent": Centre, "depth": 1}],
)
def test_the_environment_passes_pettingzoos_tests(settings):
    api_test(env(size=9, **settings), num_cycles=200)
    seed_test(lambda: env(size=9, **settings), num_cycles=20)


def test_the_environment_masks_fouls_and_rewards_the_winner():
    game = env(rule="renju")
    game.reset(options={"moves": "h8a1i8a3g9a5g10a7"})
    mask = game.observe("black")["action_mask"]
    assert (mask[7 * 15 + 6], mask.sum()) == (0, 225 - 9)
    game.step(7 * 15 + 6)
    assert game.rewards == {"black": -1, "white": 1}
    game = env("easy")
    game.reset(options={"moves": "a1h8a3i8a5j8a7k8"})
    game.step(224)
    assert game.last()[1:3] == (-1, True)


def test_a_move_on_a_stone_costs_its_player_and_earns_the_other_nothing():
    game = env(size=5)
    game.reset(options={"moves": "a1"})
    game.step(0)
    assert (game.rewards, all(game.terminations.values())) == ({"black": 0, "white": -1}, True)
    assert GomokuEnv.metadata["name"] == "wuzi_gomoku_v0"


def test_the_notebook_runs_and_draws():
    notebook = nbformat.read(EXAMPLES / "tour.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=str(EXAMPLES))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/svg+xml" in output.get("data", {}) for output in outputs) == 4


def test_the_manual_is_true(desk, monkeypatch):
    monkeypatch.chdir(desk.folder)
    assert doctest.testmod(wuzi).failed == 0
    docs, names = EXAMPLES.parent.parent / "docs", {"__name__": "manual"}
    for block in re.findall(r"```python\n(.*?)```", (docs / "python.md").read_text("utf-8"), re.DOTALL):
        exec(block, names)
    (quoted,) = re.findall(
        r"```python\n(.*?)```", (docs / "course/4-your-own.md").read_text("utf-8"), re.DOTALL
    )
    assert quoted in (EXAMPLES / "mine.py").read_text()
