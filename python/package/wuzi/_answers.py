"""The answers, with the fields of the commands' JSON. Each prints as its command does."""

from __future__ import annotations

from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from . import _native
from ._native import Record
from ._values import Cell, Color, Term

T = TypeVar("T")


class Fields:
    """A read-only object that is filled from JSON, as its annotations say."""

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is read-only")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._fields() == other._fields()

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"

    def _fields(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name[0] != "_"}


class Answer(Fields):
    _answer: _native.Answer

    def __str__(self) -> str:
        return self._answer.text()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


class Picture(Answer):
    def svg(self) -> str:
        """The picture that a notebook shows."""
        return self._answer.svg() or ""

    def _repr_svg_(self) -> str:
        return self.svg()


_hints = cache(get_type_hints)


def _decoded(kind: Any, value: Any) -> Any:
    if value is None:
        return None
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return _decoded(inner[0], value)
    if origin is list:
        return [_decoded(inner[0], item) for item in value]
    if origin is dict:
        return {_decoded(inner[0], key): _decoded(inner[1], item) for key, item in value.items()}
    if kind is Term:
        return Term(value["name"], value["value"], _decoded(list[Cell], value["cells"]))
    if kind is Cell and value == "pass":
        return value
    if not issubclass(kind, Fields):
        return kind(value)
    made = kind()
    for name, hint in _hints(kind).items():
        vars(made)[name] = _decoded(hint, value.get(name, [] if get_origin(hint) is list else None))
    return made


def typed(kind: type[T], answer: _native.Answer, **more: object) -> T:
    import json

    made: T = _decoded(kind, json.loads(answer.json))
    vars(made).update(_answer=answer, **more)
    return made


class Explanation(Picture):
    """A score for the side to move, and the terms that add up to it."""

    evaluator: str
    move: Cell | None
    score: int
    risk: float
    promise: float
    terms: list[Term]


class Opinion(Fields):
    """One evaluator's score, its choice with the reasons, and its score of every legal move."""

    evaluator: str
    score: int
    move: Cell | None
    reasons: list[Term]
    cells: dict[Cell, int]


class Ruling(Fields):
    """What a deep search makes of one choice."""

    move: Cell
    win_rate: float
    proven: bool
    wrong: bool


class Comparison(Picture):
    """Several evaluators' views of one position. It draws a heat map for each."""

    evaluators: list[Opinion]
    verdict: list[str]
    rulings: list[Ruling]


class Variation(Fields):
    """A move with its line. `win_in` counts plies to the winning stone, and is negative for a loss."""

    move: Cell
    score: int
    win_in: int | None
    proven: bool
    pv: list[Cell]
    visits: int | None
    """These three are those of `uct` and `mcts`. `mean` runs from 0 for a loss to 1 for a win."""
    mean: float | None
    prior: float | None


class Report(Picture, Variation):
    """What a search found: its best variation, and the effort."""

    depth: int
    nodes: int
    time_ms: int
    variations: list[Variation]
    win_rates: list[float]


class TraceNode(Fields):
    """A node of a search tree, with the window that it was entered with. None is infinity."""

    move: str | None
    side: str
    visited: bool
    alpha: int | None
    beta: int | None
    value: int | None
    bound: str
    ending: str
    nodes: int
    on_pv: bool
    children: list[TraceNode]


class Trace(Picture):
    """A recorded search. The counts are of the whole search, even where `tree` is cut short."""

    value: int
    leaves: int
    nodes: int
    cutoffs: int
    depth: int
    truncated: bool
    pv: list[Cell]
    tree: TraceNode


class MctsNode(Fields):
    """A node of a Monte Carlo tree. `mean` and `win_in` are for the side that moved there."""

    move: str
    visits: int
    mean: float
    prior: float
    win_in: int | None
    children: list[MctsNode]


class MctsTrace(Picture):
    """A Monte Carlo tree search of `leaves` simulations. It prints and draws them one by one."""

    value: int
    leaves: int
    pv: list[str]
    tree: MctsNode


class ContrastNode(Fields):
    """A node that your search visits, or the right one. A leaf's value is MAX's."""

    move: str
    value: int | None
    visited: bool
    visited_rightly: bool
    differs_first: bool
    children: list[ContrastNode]


class Contrast(Picture):
    """Your own search beside the right one. `difference` is the first thing that is wrong, or None."""

    value: int | None
    move: str | None
    leaves: int
    difference: str | None
    tree: ContrastNode


class Failure(Fields):
    """A property that fails, with the smallest position or typed tree that shows it."""

    property: str
    position: str
    detail: str
    likely_cause: str


class Suite(Fields):
    name: str
    solved: int
    total: int


class MoveOrdering(Fields):
    """Your search's nodes, and alpha-beta's with the moves row by row and with the best first."""

    nodes: int
    unordered: int
    ordered: int


class Check(Answer):
    """It is true if it has passed, so `assert wuzi.check(Mine)` is a whole test."""

    passed: bool
    failures: list[Failure]
    suites: list[Suite]
    ordering: MoveOrdering | None

    def __bool__(self) -> bool:
        return self.passed


class Solution(Answer):
    """`result` is "win", "no-win" if the whole space was searched, or "unknown" if a limit came first."""

    result: str
    line: list[Cell]
    nodes: int
    time_ms: int


class Mark(Fields):
    """A fault in a move, and the line that shows it."""

    kind: str
    loses_game: bool
    proved: bool
    reason: str
    line: list[Cell]
    better_line: list[Cell]
    theme: str | None


class ReviewedMove(Fields):
    """A move beside the best one, with the mover's chances after each. Either may be the string "pass"."""

    number: int
    color: Color
    move: Cell
    best: Cell
    best_win_rate: float
    played_win_rate: float
    black_win_rate: float
    proved: bool
    mark: Mark | None


class Review(Answer):
    """A game's moves, judged. `lost_at` is the number of the move that lost it."""

    winner: Color | None
    lost_at: int | None
    proved_at: int | None
    trap: str | None
    moves: list[ReviewedMove]


class Score(Fields):
    wins: int
    draws: int
    losses: int
    elo: float | None
    elo_error: float | None


class Pairing(Score):
    """The score of `a` against `b`. `elo_error` is half of the 95% interval."""

    a: str
    b: str


class Rating(Score):
    """One player's score against all the others, and its forfeits by cause."""

    name: str
    forfeits: dict[str, int]


class Ratings(Answer):
    """A match's result, with its games in order in `records`."""

    games: int
    pairs: list[Pairing]
    players: list[Rating]
    records: list[Record]
