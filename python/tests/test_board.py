import copy
import json
import pickle

import numpy as np
import pytest
import wuzi
from wuzi import BLACK, WHITE, Board, Cell, Shape, Threat


def test_a_cell_is_its_name_and_knows_its_place():
    cell = Board("i9").moves[0]
    assert (cell, str(cell), cell.x, cell.y) == ("i9", "i9", 8, 8)
    assert cell is Cell(" I9") is Cell.at(8, 8) is pickle.loads(pickle.dumps(cell))
    assert json.dumps({cell: BLACK}) == '{"i9": "black"}'


def test_moves_are_played_and_taken_back():
    board = Board(["h8", "i9"])
    board.push("j10")
    assert (board.stones(BLACK), board.stones(), board.opponent) == (["h8", "j10"], ["i9"], BLACK)
    assert (board["i9"], board["a1"]) == (WHITE, None)
    assert (board.pop(), board) == ("j10", Board("1. H8 I9"))
    assert Board("h8a1i8a2j8a3k8a4l8").result == "black"


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Board("h8i9h8"), "move 3: h8 is taken"),
        (lambda: Board(size=4), "5 to 22"),
        (lambda: Board(rule="go"), "renju"),
        (lambda: Board(size=9).threat("k11"), "off this 9x9 board"),
        (lambda: Board().stones("red"), "black or white"),
        (lambda: Board("h8").planes_after(["h8"]), "h8 is not an empty cell"),
        (lambda: Cell("z1"), "a1 to v22"),
        (lambda: Board(size=9).push(81), "an action 0 to 80"),
        (lambda: Board([(3, -1)]), "x and y are 0 to 14"),
        (lambda: Board([7, (7, 0)]), "move 2: h1 is taken"),
        (lambda: Board((7, 8)), "for one move"),
        (lambda: Board(np.eye(6) * 3), "not 3"),
        (lambda: Board(np.eye(6)), "who is to move"),
        (lambda: Board(np.zeros((6, 7))), "square"),
        (lambda: Board(np.zeros((6, 6)), size=9), "6x6"),
    ],
)
def test_bad_input_is_named(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


@pytest.mark.parametrize(
    "board", [Board("c3d4", "renju", 9), Board.from_stones("a1b2", ["c3"], WHITE, size=7)]
)
def test_a_board_survives_pickling_copying_and_its_repr(board):
    board.push("e5")
    for twin in pickle.loads(pickle.dumps(board)), copy.deepcopy(board), board.copy():
        assert (twin, twin.moves, twin.pop()) == (twin, board.moves, "e5")
        twin.push("e5")
        assert twin == board
    assert eval(repr(board)) == board


def test_a_move_is_a_name_a_pair_or_an_action():
    board = Board("c2e1a4", size=9)
    pairs, actions = [(2, 1), (4, 0), (0, 3)], [11, 4, 27]
    for moves in pairs, actions, np.array(pairs), np.array(actions), iter(["c2", [4, 0], np.int8(27)]):
        assert Board(moves, size=9).moves == board.moves
    for move in (5, 6), np.array([5, 6]), 59, np.int64(59):
        board.push(move)
        assert (board[5, 6], board.pop()) == (WHITE, "f7")
    for move in True, 1.5, None, (1, 2, 3):
        with pytest.raises(TypeError, match="a cell is"):
            board.push(move)
    assert wuzi.explain([(7, 7)], move=(8, 7)) == wuzi.explain("h8", move="i8")


@pytest.mark.parametrize("moves", ["c2e1a4", "c2e1"])
def test_a_position_is_read_from_an_array(moves):
    board = Board(moves, size=6)
    planes, grid = board.planes(), np.zeros((6, 6), int)
    for cell in board.moves:
        grid[cell.y, cell.x] = 1 if board[cell] is BLACK else 2
    for array in (
        grid,
        grid.tolist(),
        np.where(grid == 2, -1.0, grid),
        planes,
        planes[:2],
        planes.transpose(1, 2, 0),
    ):
        assert Board(array) == board


def test_a_pass_is_a_move():
    board = Board(["h8", "pass"])
    board.push("i9")
    assert (board.moves, board.stones(BLACK)) == (["h8", "pass", "i9"], ["h8", "i9"])
    (game,) = wuzi.read_games(b"(;GM[4];B[hh];W[];B[ig])")
    for twin in pickle.loads(pickle.dumps(board)), eval(repr(board)), Board("h8 -- i9"), game:
        assert twin.moves == board.moves
    assert [it.move for it in wuzi.review(game, nodes=50).moves] == board.moves
    assert (board.pop(), board.pop(), board) == ("i9", "pass", Board("h8"))


def test_lines_and_rays_are_spelt_for_one_side():
    board = Board("a1b1c1", size=5)
    assert (board.lines(BLACK)[0], board.lines()[0], len(board.lines())) == ("XOX__", "OXO__", 12)
    assert board.rays("d1", BLACK)[:2] == [("XOXO", "_O"), ("O", "____")]
    assert len(set(Board().win_lines())) == 572


@pytest.mark.parametrize(
    ("line", "shape"),
    [
        ("O_X*_O", "DEAD"),
        ("___*___", "OPEN_ONE"),
        ("___X*___", "WIDE_TWO"),
        ("OXX*__", "SLEEPING_THREE"),
        ("_XX_*_", "OPEN_THREE"),
        ("OXXX*_", "FOUR"),
        ("_XXX*_", "OPEN_FOUR"),
        ("XXXX*", "FIVE"),
    ],
)
def test_shapes_have_the_names_that_they_have_in_rust(line, shape):
    black, white, (cell,) = ([Cell.at(3 + x, 7) for x, it in enumerate(line) if it == mark] for mark in "XO*")
    assert Board.from_stones(black, white).shapes(cell)[0] is Shape[shape]


def test_threats_and_fouls():
    moves = "h8a1i8a3g9a5g10a7"
    assert Board(moves).threats()["g8"] is Threat.DOUBLE_THREE
    assert Board("h8a1i8a3j8a5").threat("k8") is Threat.OPEN_FOUR
    renju = Board(moves, "renju")
    assert renju.fouls() == {"g8": "double three"}
    assert "g8" not in renju.legal_moves(near=True)


def test_planes_are_seen_from_the_mover():
    board = Board("b1a3", size=5)
    planes = board.planes()
    assert (planes[0, 0, 1], planes[1, 2, 0], planes.sum(axis=(1, 2)).tolist()) == (1, 1, [1, 1, 25])
    after = board.planes_after(["c3", "d4"])
    board.push("d4")
    assert after.shape == (2, 3, 5, 5)
    assert (after[1] == board.planes()).all()


def test_records_are_read_from_any_format_and_written(tmp_path):
    path = tmp_path / "game.sgf"
    path.write_bytes("(;GM[4]SZ[15]CA[GBK]PB[小明]C[note];B[hh];W[ig];B[hh])".encode("gbk"))
    (game,) = wuzi.read_games(path)
    assert (game.black, game.moves, game.board(1), game.header("C")) == (
        "小明",
        ["h8", "i9"],
        Board("h8"),
        "note",
    )
    assert "h8 is taken" in game.warnings[-1]
    (again,) = wuzi.read_games(wuzi.Record(game.board(), white="me").sgf().encode())
    assert (again.white, again.board()) == ("me", game.board())


def test_selfplay_games_load_as_arrays(desk):
    desk.run("selfplay", "--games", 2, "--nodes", 50, "--rule", "freestyle", "--size", 9, "--out", "games")
    planes, best, expected, result, game = wuzi.read_selfplay(desk.folder / "games", size=9)
    assert set(game) == {0, 1}
    assert planes.shape == (len(best), 3, 9, 9)
    assert not planes[range(len(best)), :2, best // 9, best % 9].any()
    assert set(result) <= {0, 0.5, 1}
    assert ((expected >= 0) & (expected <= 1)).all()
    with pytest.raises(ValueError, match="none of these games is freestyle on 15x15"):
        wuzi.read_selfplay(desk.folder / "games")
