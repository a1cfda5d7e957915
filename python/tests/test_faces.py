"""One table of requests, put to the command, the studio and the package."""

import base64
import json
import subprocess
import urllib.error
import urllib.request

import pytest
import wuzi

GAME = "h8i9i7g9j8h9j9"
THREES = "h8a1i8a15j9o1j10o15"
TREE = "((3 17)(2 12))"
OPENED = "(;FF[4];B[hh]C[opening move];W[aa]C[opening move];B[ih];W[ao];B[jh];W[oo])"

# The fields to compare, and the same request in each face.
REQUESTS = {
    "best": (
        ["move", "score", "nodes"],
        ["best", GAME, "--eval", "medium"],
        ("search", {"game": {"moves": GAME}, "engine": {"player": "medium"}, "time_ms": 60_000}),
        lambda: wuzi.best(GAME, "medium"),
    ),
    "best of pvs": (
        ["move", "score", "nodes"],
        ["best", GAME, "--nodes", 2000],
        ("search", {"game": {"moves": GAME}, "engine": {"player": ",nodes=2000"}, "time_ms": 60_000}),
        lambda: wuzi.best(GAME, nodes=2000),
    ),
    "solve": (
        ["result", "line", "nodes"],
        ["solve", THREES],
        ("solve", {"game": {"moves": THREES}, "time_ms": 10_000}),
        lambda: wuzi.solve(THREES),
    ),
    "trace": (
        ["value", "leaves"],
        ["trace", "--tree", TREE, "--search", "minimax"],
        ("trace", {"tree": TREE, "player": ":minimax"}),
        lambda: wuzi.trace(TREE, search="minimax"),
    ),
    "match": (
        ["wins", "draws", "losses"],
        ["match", "easy", "rays:greedy", "--games", 8],
        ("match", {"game": {}, "a": {"player": "easy"}, "b": {"player": "rays:greedy"}, "games": 8}),
        lambda: wuzi.match("easy", "rays:greedy", games=8).pairs[0],
    ),
}


@pytest.fixture
def studio(desk):
    with subprocess.Popen(desk.command("serve", "--port", 0), stdout=subprocess.PIPE, text=True) as server:
        address = server.stdout.readline().split()[-1]

        def ask(route, body):
            data = json.dumps(body).encode()
            request = urllib.request.Request(
                f"{address}api/{route}", data, {"Content-Type": "application/json"}
            )
            reply = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
            last = json.loads(reply.read().splitlines()[-1])
            return last.get("done", last)

        yield ask
        server.kill()


@pytest.mark.parametrize("name", REQUESTS)
def test_each_face_gives_the_same_answer(name, desk, studio):
    fields, command, message, call = REQUESTS[name]
    printed, served, returned = desk.json(*command), studio(*message), call()
    printed = printed["pairs"][0] if "pairs" in printed else printed
    for field in fields:
        assert printed[field] == served[field] == getattr(returned, field), field


def test_each_face_refuses_pvs_on_a_typed_tree(desk, studio):
    message = "pvs cannot be traced"
    assert message in desk.run("trace", "--tree", TREE, "--search", "pvs").stderr
    with pytest.raises(ValueError, match=message):
        wuzi.trace(TREE, search="pvs")
    with pytest.raises(urllib.error.HTTPError) as refusal:
        studio("trace", {"tree": TREE, "player": ":pvs"})
    assert message in refusal.value.read().decode()


def test_no_face_judges_a_prescribed_opening(desk, studio):
    (desk.folder / "game.sgf").write_text(OPENED)
    record = studio("open", {"file": base64.b64encode(OPENED.encode()).decode(), "number": 1, "size": 15})
    served = studio(
        "review", {"game": record["game"], "player": "medium", "prescribed": record["prescribed"]}
    )
    returned = wuzi.review(next(iter(wuzi.read_games(desk.folder / "game.sgf"))), "medium")
    printed = desk.json("review", "game.sgf", "--eval", "medium")
    assert printed["moves"][0]["number"] == served["moves"][0]["number"] == returned.moves[0].number == 3
