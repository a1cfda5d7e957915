"""A Gomoku and Renju engine that you can see into.

An evaluator is a class with one method, and every searcher takes it:

>>> import wuzi
>>> class Centre(wuzi.Evaluator):
...     def evaluate(self, board):
...         near = lambda color: -sum(abs(c.x - 7) + abs(c.y - 7) for c in board.stones(color))
...         return near(board.to_move) - near(board.opponent)
>>> print(wuzi.best(wuzi.Board("h8i9"), eval=Centre(), depth=2).move)
h7
"""

from ._answers import (
    Check,
    Comparison,
    Contrast,
    ContrastNode,
    Explanation,
    Failure,
    Mark,
    MctsNode,
    MctsTrace,
    MoveOrdering,
    Opinion,
    Pairing,
    Rating,
    Ratings,
    Report,
    Review,
    ReviewedMove,
    Ruling,
    Solution,
    Suite,
    Trace,
    TraceNode,
    Variation,
)
from ._evaluator import BatchEvaluator, Evaluator
from ._files import Positions, read_games, read_selfplay
from ._matches import match
from ._native import VERSION, Board, Game, Record
from ._network import Network
from ._questions import best, check, compare, evaluate, explain, heat_map, review, snapshot, solve, trace
from ._scripts import Player
from ._searcher import Searcher
from ._values import BLACK, WHITE, Cell, Color, Shape, Term, Threat

__version__ = VERSION

__all__ = [
    "BLACK",
    "WHITE",
    "BatchEvaluator",
    "Board",
    "Cell",
    "Check",
    "Color",
    "Comparison",
    "Contrast",
    "ContrastNode",
    "Evaluator",
    "Explanation",
    "Failure",
    "Game",
    "Mark",
    "MctsNode",
    "MctsTrace",
    "MoveOrdering",
    "Network",
    "Opinion",
    "Pairing",
    "Player",
    "Positions",
    "Rating",
    "Ratings",
    "Record",
    "Report",
    "Review",
    "ReviewedMove",
    "Ruling",
    "Searcher",
    "Shape",
    "Solution",
    "Suite",
    "Term",
    "Threat",
    "Trace",
    "TraceNode",
    "Variation",
    "best",
    "check",
    "compare",
    "evaluate",
    "explain",
    "heat_map",
    "match",
    "read_games",
    "read_selfplay",
    "review",
    "snapshot",
    "solve",
    "trace",
]
