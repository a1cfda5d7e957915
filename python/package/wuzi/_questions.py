"""Questions about one position or one game. Bad input raises ValueError, with the command's message.

Further keywords are a player's options, as after the comma of its spec: `width=10`, `kill=False`, `time=0.2`.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

from . import _native
from ._answers import (
    Check,
    Comparison,
    Contrast,
    Explanation,
    MctsTrace,
    Report,
    Review,
    Solution,
    Trace,
    typed,
)
from ._native import Board, Record
from ._scripts import Player, Scripts, duration
from ._values import Place

Position: TypeAlias = Board | Iterable[Any]
"""A board, or whatever `Board` takes."""


def _board(position: Position) -> Board:
    return position if isinstance(position, Board) else Board(position)


def _tree(node: Any) -> str:
    """Nested lists as a typed tree."""
    node = node.tolist() if hasattr(node, "tolist") else node
    if isinstance(node, list | tuple):
        return f"({' '.join(map(_tree, node))})"
    return str(int(node)) if isinstance(node, float) and node.is_integer() else repr(node)


def _traceable(subject: Position) -> Board | str:
    if isinstance(subject, str):
        return subject if subject.lstrip().startswith(("(", "[")) else Board(subject)
    if isinstance(subject, Board):
        return subject
    items = list(subject)
    return Board(items) if all(isinstance(it, str) for it in items) else _tree(items)


def evaluate(board: Position, eval: Player = "points", **options: object) -> int:
    """The position's score for the side to move."""
    return explain(board, eval, move=None, **options).score


def explain(
    board: Position, eval: Player = "points", *, move: Place | None = None, **options: object
) -> Explanation:
    """The score of the position, or of a move, as terms that add up to it."""
    scripts = Scripts()
    return typed(Explanation, _native.explain(scripts, _board(board), scripts.spec(eval, options), move))


def snapshot(board: Position, eval: Player = "points", **options: object) -> str:
    """The score, the best moves and the terms, as the text that `wuzi snapshot` records."""
    scripts = Scripts()
    return _native.snapshot(scripts, _board(board), scripts.spec(eval, options))


class _Checking(Scripts):
    """A check reports an exception as a failure. Ctrl-C is still raised."""

    def finish(self) -> None:
        super().finish()
        if isinstance(self.failure, Exception):
            self.failure = None


def check(player: Player, as_: str | None = None, *, rule: str = "freestyle", **options: object) -> Check:
    """Whether an evaluator is sound and what it sees, or whether a searcher is "alphabeta" or "minimax"."""
    scripts = _Checking()
    return typed(Check, _native.check(scripts, scripts.spec(player, options), as_, rule))


def compare(board: Position, *evaluators: Player, judge: bool = False) -> Comparison:
    """What each evaluator thinks of every legal move; with none, the three classics.

    With `judge`, a search says who is right.
    """
    scripts = Scripts()
    specs = [scripts.spec(evaluator, {}) for evaluator in evaluators]
    return typed(Comparison, _native.compare(scripts, _board(board), specs, judge))


def heat_map(board: Position, eval: Player = "points") -> Comparison:
    """One evaluator's score of every legal move."""
    return compare(board, eval)


def best(board: Position, eval: Player | None = None, *, multipv: int = 1, **options: object) -> Report:
    """Searches for the best move, or the best few; with no `eval`, as the strongest player.

    Choose the searcher with `search=`, and limit it with `depth=`, `nodes=` or `time=` in seconds.
    """
    scripts = Scripts()
    return typed(Report, _native.best(scripts, _board(board), scripts.spec(eval, options), multipv))


def trace(
    board: Position,
    eval: Player | None = None,
    *,
    negamax: bool = False,
    max_nodes: int = 60,
    **options: object,
) -> Trace | MctsTrace | Contrast:
    """The tree that a searcher builds, for a position or a typed tree: "((3 17)(2 12))".

    Numbers in lists, as [[3, 17], [2, 12]], are a tree too, and never moves.
    It keeps as many whole plies as fit in `max_nodes`. With `negamax`, each number is the mover's.
    """
    scripts = Scripts()
    subject = _traceable(board)
    answer = _native.trace(scripts, subject, scripts.spec(eval, options), negamax, max_nodes)
    if '"simulations":' in answer.json:
        return typed(MctsTrace, answer)
    return typed(Contrast, answer) if '"difference":' in answer.json else typed(Trace, answer)


def solve(
    board: Position, mode: str | None = None, *, time: float | str | None = None, nodes: int | None = None
) -> Solution:
    """Looks for a forced win by fours ("vcf"), threats ("vct") or any moves ("quiet").

    By default it tries threats, and quiet moves while those stay unsettled, for 10 s.
    """
    return typed(Solution, _native.solve(Scripts(), _board(board), mode, duration(time), nodes))


def review(
    game: Record | Position, eval: Player | None = None, *, start: int | None = None, **options: object
) -> Review:
    """Judges each move from number `start` on. The player's limits apply to each position."""
    scripts = Scripts()
    moves = game if isinstance(game, Record) else _board(game)
    return typed(Review, _native.review(scripts, moves, scripts.spec(eval, options), start))
