"""Questions about one position or one game. Bad input raises ValueError, with the command's message.

Further keywords are a player's options, as after the comma of its word: `width=10`, `kill=False`, `time=0.2`.
"""

from __future__ import annotations

from . import _native
from ._answers import Comparison, Explanation, Report, Review, Solution, Trace, typed
from ._native import Board, Record
from ._scripts import Player, Scripts, duration


def _board(position: Board | str) -> Board:
    return Board(position) if isinstance(position, str) else position


def evaluate(board: Board | str, eval: Player = "points", **options: object) -> int:
    """The position's score for the side to move."""
    return explain(board, eval, move=None, **options).score


def explain(
    board: Board | str, eval: Player = "points", *, move: str | None = None, **options: object
) -> Explanation:
    """The score of the position, or of a move, as terms that add up to it."""
    scripts = Scripts()
    return typed(Explanation, _native.explain(scripts, _board(board), scripts.spec(eval, options), move))


def snapshot(board: Board | str, eval: Player = "points", **options: object) -> str:
    """The score, the best moves and the terms, as the text that `wuzi snapshot` records."""
    scripts = Scripts()
    return _native.snapshot(scripts, _board(board), scripts.spec(eval, options))


def compare(board: Board | str, *evaluators: Player, judge: bool = False) -> Comparison:
    """What each evaluator thinks of every legal move; with none, the three classics.

    With `judge`, a search says who is right.
    """
    scripts = Scripts()
    specs = [scripts.spec(evaluator, {}) for evaluator in evaluators]
    return typed(Comparison, _native.compare(scripts, _board(board), specs, judge))


def heat_map(board: Board | str, eval: Player = "points") -> Comparison:
    """One evaluator's score of every legal move."""
    return compare(board, eval)


def best(board: Board | str, eval: Player | None = None, *, multipv: int = 1, **options: object) -> Report:
    """Searches for the best move, or the best few; with no `eval`, as the strongest player.

    Choose the searcher with `search=`, and limit it with `depth=`, `nodes=` or `time=` in seconds.
    """
    scripts = Scripts()
    return typed(Report, _native.best(scripts, _board(board), scripts.spec(eval, options), multipv))


def trace(
    board: Board | str,
    eval: Player | None = None,
    *,
    negamax: bool = False,
    max_nodes: int = 60,
    **options: object,
) -> Trace:
    """The tree that alpha-beta or minimax searches, for a position or a typed tree: "((3 17)(2 12))".

    It keeps as many whole plies as fit in `max_nodes`. With `negamax`, each number is the mover's.
    """
    scripts = Scripts()
    subject = board if isinstance(board, str) and board.lstrip().startswith("(") else _board(board)
    return typed(Trace, _native.trace(scripts, subject, scripts.spec(eval, options), negamax, max_nodes))


def solve(
    board: Board | str, mode: str = "vct", *, time: float | str | None = None, nodes: int | None = None
) -> Solution:
    """Looks for a forced win by fours ("vcf"), threats ("vct") or any moves ("quiet"); 10 s by default."""
    return typed(Solution, _native.solve(Scripts(), _board(board), mode, duration(time), nodes))


def review(
    game: Record | Board | str, eval: Player | None = None, *, start: int | None = None, **options: object
) -> Review:
    """Judges each move from number `start` on. The player's limits apply to each position."""
    scripts = Scripts()
    moves = game if isinstance(game, Record) else _board(game)
    return typed(Review, _native.review(scripts, moves, scripts.spec(eval, options), start))
