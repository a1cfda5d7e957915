"""A searcher that only chooses a move: wuzi play --search random_move.py"""

import random
from typing import Any

import wuzi


class Random(wuzi.Searcher):
    def __init__(self) -> None:
        self.dice = random.Random(1)

    def search(self, game: wuzi.Game, depth: int) -> tuple[float, Any]:
        return 0, self.dice.choice(game.moves())
