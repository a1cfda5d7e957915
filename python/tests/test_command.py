import json
import subprocess
import sys
import urllib.request

import pytest


def test_every_command_takes_a_python_file(desk):
    assert desk.json("eval", "h8a1i8", "--eval", "mine.py")["score"] == -100
    assert desk.json("compare", "h8i9", "--eval", "mine.py")["evaluators"][0]["evaluator"] == "mine"
    assert desk.json("best", "h8i9", "--eval", "mine.py")["depth"] == 2
    assert desk.json("trace", "h8i9", "--eval", "mine.py", "--width", 2)["nodes"] <= 7
    assert desk.json("check", "mine.py")["passed"]
    assert desk.json("disagree", "mine.py", "points", "--count", 1)["positions"][0]["moves"].keys() == {
        "mine",
        "points",
    }
    played = desk.run("play", "--white", "mine.py", input="h8\nheat\nquit\n")
    assert (played.returncode, played.stderr) == (0, "")
    assert len(played.stdout.split("Moves: ")[1].strip()) > len("h8")


def test_named_weights_are_tuned_and_loaded(desk):
    tuned = desk.json(
        "tune", "mine.py:greedy", "--size", 7, "--games", 64, "--match-games", 2, "--out", "t.toml"
    )
    assert tuned["weights"][-1]["name"] == "open_two"
    (desk.folder / "t.toml").write_text(desk.run("weights", "mine.py").stdout.replace("= 100 ", "= 7 "))
    assert desk.json("eval", "h8a1i8", "--eval", "mine.py,weights=t.toml")["score"] == -7
    assert "mine.py,weights=" in desk.run("eval", "--eval", "t.toml").stderr
    refused = desk.run("tune", "mine.py", "--out", "mine.py", "--force")
    assert (refused.returncode, "class Mine" in (desk.folder / "mine.py").read_text()) == (2, True)


def test_the_studio_offers_a_file_and_runs_no_other(desk):
    command = desk.command("serve", "--port", 0, "--eval", "mine.py")
    with subprocess.Popen(command, cwd=desk.folder, stdout=subprocess.PIPE, text=True) as server:
        address = server.stdout.readline().split()[-1]

        def explain(player):
            body = json.dumps({"game": {"moves": "h8a1i8"}, "evaluators": [{"player": player}]}).encode()
            request = urllib.request.Request(
                f"{address}api/explain", body, {"Content-Type": "application/json"}
            )
            return json.load(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request))

        try:
            assert explain("mine")[0]["score"] == -100
            with pytest.raises(urllib.error.HTTPError, match="400"):
                explain("mine.py")
        finally:
            server.kill()


def test_a_slow_evaluator_is_asked_the_time_at_every_node(desk):
    desk.write("slow.py", "time.sleep(0.003); return 0", head="import time")
    assert desk.json("best", "h8", "--eval", "slow.py", "--time", "300ms")["nodes"] < 110


def test_a_saved_game_cannot_run_a_file(desk):
    desk.write("trap.py", "return 0", head="open('ran', 'w')")
    (desk.folder / "g.sgf").write_text(
        "(;GM[4]SZ[15]PB[human]PW[wuzi python:greedy,script=trap.py];B[hh];W[ii])"
    )
    assert "stands in" in desk.run("play", "g.sgf", input="quit\n").stderr
    assert not (desk.folder / "ran").exists()


def test_print_corrupts_neither_json_nor_the_protocol(desk):
    desk.write("loud.py", "print('1,1'); return 0", head="print('hello')")
    assert desk.json("best", "h8", "--eval", "loud.py")["depth"] == 2
    assert desk.json("match", "loud.py", "easy", "--games", 2, "--depth", 1)["players"][0]["forfeits"] == {}


@pytest.mark.parametrize(
    "command",
    [
        "eval h8 --eval",
        "best h8 --eval",
        "play h8 --white",
        "disagree",
        "check",
        "tune --out t.toml",
    ],
)
def test_an_exception_is_printed_once_with_its_traceback_and_position(desk, command):
    desk.write("bad.py", "return 1 / 0", head="wuzi.Evaluator.weights = {'one': 1}")
    done = desk.run(*command.split(), "bad.py")
    assert done.returncode in (1, 2)
    assert done.stderr.count('File "bad.py", line 5, in evaluate') == 1
    assert "The position was wuzi.Board(" in done.stderr
    assert "RUST_BACKTRACE" not in done.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def (", "SyntaxError"),
        ("x = 1", "has none"),
        ("from wuzi import Evaluator\nclass A(Evaluator): pass\nclass B(Evaluator): pass", "has A and B"),
    ],
)
def test_a_file_without_an_evaluator_is_bad_input(desk, text, message):
    (desk.folder / "odd.py").write_text(text)
    done = desk.run("eval", "--eval", "odd.py", "--json")
    assert (done.returncode, done.stdout, message in done.stderr) == (2, "", True)


def test_a_file_may_have_a_bom_a_neighbour_and_the_name_of_a_library(desk):
    path = desk.write(
        "班 级/random.py", "return helper.SCORE + random.randrange(1)", head="import helper, random"
    )
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    path.with_name("helper.py").write_text("SCORE = 42")
    assert desk.json("eval", "--eval", path)["score"] == 42


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a file's memory")
def test_a_file_that_fails_in_a_match_loses_its_games_and_nothing_more(desk):
    desk.write("class/good.py", "return 0")
    desk.write("class/hangs.py", "while True: pass")
    desk.write("class/raises.py", "return 1 / 0")
    desk.write("class/crashes.py", "os.abort()", head="import os")
    desk.write("class/hoards.py", "return len(bytearray(4 << 30))")
    desk.write("class/exits.py", "return 0", head="import os; os._exit(0)")
    desk.write("class/typo.py", "return (")
    (desk.folder / "wuzi.py").write_text("raise SystemExit")
    done = desk.run(
        "match", "easy", "class", "--gauntlet", "--games", 2, "--depth", 1, "--patience", "3s", "--json"
    )
    ratings = json.loads(done.stdout)
    forfeits = {player["name"]: player["forfeits"] for player in ratings["players"] if player["forfeits"]}
    assert forfeits == {"hangs": {"time": 2}} | {
        name: {"crash": 2} for name in ("raises", "crashes", "hoards")
    }
    assert [skipped["file"] for skipped in ratings["skipped"]] == ["class/exits.py", "class/typo.py"]
    assert "SyntaxError" in ratings["skipped"][1]["reason"]
    assert "ZeroDivisionError" in done.stderr
    assert "MemoryError" in done.stderr


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 100 // len(board.stones())", "divides by a count"),
        ("raise NotImplementedError", "not written yet"),
        ("return totl", "misspelt"),
        ("len(board.stones())", "without a return"),
        ("return {}[board.to_move]", "looks up a key"),
        ("return board.moves[-1].x", "before the first move"),
        ("return len(board.threats() if board[15, 0] else '')", "off the board"),
        ("raise RuntimeError('mine')", "The message says"),
    ],
)
def test_check_tells_the_cause_from_the_exception(desk, body, cause):
    (failure,) = json.loads(desk.run("check", desk.write("bad.py", body), "--json").stdout)["failures"]
    assert cause in failure["likely_cause"]


def test_check_blames_no_move_scores_where_none_are_written(desk):
    desk.write("flip.py", "return sum(it.count('XX') - it.count('OO') for it in board.lines(board.opponent))")
    failures = json.loads(desk.run("check", "flip.py", "--json").stdout)["failures"]
    assert [failure["property"] for failure in failures] == ["sign"]


def test_a_float32_model_is_sound_and_takes_and_blocks_fives(desk):
    (desk.folder / "model.py").write_text(
        """import numpy as np, wuzi
y, x = np.mgrid[-7:8, -7:8]
NEAR = np.exp(-np.hypot(x, y) / 5).astype(np.float32)
class Model(wuzi.BatchEvaluator):
    def evaluate_batch(self, planes):
        return np.tanh(((planes[:, 0] - planes[:, 1]) * NEAR).sum(axis=(1, 2)) / 3)
"""
    )
    assert [suite["solved"] for suite in desk.json("check", "model.py")["suites"][:2]] == [10, 10]


def test_weights_that_nothing_reads_are_not_tuned(desk):
    desk.write("deaf.py", "return len(board.stones())", head="wuzi.Evaluator.weights = {'one': 10}")
    done = desk.run("tune", "deaf.py", "--size", 7, "--out", "t.toml")
    assert (done.returncode, "self.weights" in done.stderr) == (2, True)
