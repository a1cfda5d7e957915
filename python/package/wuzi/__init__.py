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
    Comparison,
    Explanation,
    Mark,
    MctsNode,
    MctsTrace,
    Opinion,
    Pairing,
    Rating,
    Ratings,
    Report,
    Review,
    ReviewedMove,
    Ruling,
    Solution,
    Trace,
    TraceNode,
    Variation,
)
from ._evaluator import BatchEvaluator, Evaluator
from ._files import Positions, read_games, read_selfplay
from ._matches import match
from ._native import VERSION, Board, Record
from ._network import Network
from ._questions import best, compare, evaluate, explain, heat_map, review, snapshot, solve, trace
from ._scripts import Player
from ._values import BLACK, WHITE, Cell, Color, Shape, Term, Threat

__version__ = VERSION

__all__ = [
    "BLACK",
    "WHITE",
    "BatchEvaluator",
    "Board",
    "Cell",
    "Color",
    "Comparison",
    "Evaluator",
    "Explanation",
    "Mark",
    "MctsNode",
    "MctsTrace",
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
    "Shape",
    "Solution",
    "Term",
    "Threat",
    "Trace",
    "TraceNode",
    "Variation",
    "best",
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
