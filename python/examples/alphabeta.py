"""Alpha-beta in negamax form, with move ordering: wuzi check alphabeta.py"""

from math import inf
from typing import Any

import wuzi


def glance(game: wuzi.Game, move: Any) -> int:
    """The opponent's score after a move, so the least is the best."""
    game.push(move)
    score = game.evaluate()
    game.pop()
    return score


class AlphaBeta(wuzi.Searcher):
    def search(
        self, game: wuzi.Game, depth: int, alpha: float = -inf, beta: float = inf
    ) -> tuple[float, Any]:
        if depth == 0 or game.is_over():
            return game.evaluate(), None
        moves = game.moves()
        if depth > 1:
            moves.sort(key=lambda move: glance(game, move))
        best, best_move = -inf, None
        for move in moves:
            game.push(move)
            value = -self.search(game, depth - 1, -beta, -max(alpha, best))[0]
            game.pop()
            if value > best:
                best, best_move = value, move
            if best >= beta:
                break
        return best, best_move
