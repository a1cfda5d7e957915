"""UCT: wuzi best h8i9 --search uct.py --width 5 --time 1s"""

import random
from collections import Counter, defaultdict
from math import inf, log, sqrt
from typing import Any

import wuzi


class Uct(wuzi.Searcher):
    def search(self, game: wuzi.Game, depth: int) -> tuple[float, Any]:
        # A node is the line that leads to it. Its wins are those of the side that moved there.
        self.visits: Counter[tuple[Any, ...]] = Counter({(): 1})
        self.wins: defaultdict[tuple[Any, ...], float] = defaultdict(float)
        self.dice = random.Random(1)
        while self.visits[()] <= 1000 and not game.should_stop():
            self.simulate(game, ())
        return 0, max(game.moves(), key=lambda move: self.visits[move,])

    def ucb1(self, line: tuple[Any, ...]) -> float:
        n = self.visits[line]
        return self.wins[line] / n + 1.4 * sqrt(log(self.visits[line[:-1]]) / n) if n else inf

    def simulate(self, game: wuzi.Game, line: tuple[Any, ...] | None) -> float:
        """The result for the side to move, from 0 to 1. In a playout there is no line."""
        if game.is_over():
            result = 0.5 if game.evaluate() == 0 else float(game.evaluate() > 0)
        else:
            way = line if line is not None and self.visits[line] else None
            moves = game.moves()
            move = self.dice.choice(moves) if way is None else max(moves, key=lambda m: self.ucb1((*way, m)))
            game.push(move)
            result = 1 - self.simulate(game, None if way is None else (*way, move))
            game.pop()
        if line is not None:
            self.visits[line] += 1
            self.wins[line] += 1 - result
        return result
