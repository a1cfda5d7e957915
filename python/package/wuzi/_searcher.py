"""The class that a searcher of your own starts from."""

from __future__ import annotations

from typing import Any

from ._native import Game


class Searcher:
    """A search of an abstract game. The same code runs on a typed tree and on a board, with any evaluator.

    With a time or node limit, it is called at depths 2, 4, 6 and so on, and the last whole answer counts.
    """

    def search(self, game: Game, depth: int) -> tuple[float, Any]:
        """The value for the side to move, and the move. It pops every move that it pushes."""
        raise NotImplementedError(f"{type(self).__name__} needs a method search(self, game, depth)")
