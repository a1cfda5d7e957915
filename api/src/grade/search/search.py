from typing import Any

import wuzi


class Mine(wuzi.Searcher):
    def search(self, game: wuzi.Game, depth: int) -> tuple[float, Any]:
        """Returns the value for the side to move, and the best move."""
        raise NotImplementedError("write your search here")
