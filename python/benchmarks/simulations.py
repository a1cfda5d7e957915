"""Prints the simulations a second of `uct` and of OpenSpiel's C++ MCTS, on the same positions in one run.

pip install open_spiel && python simulations.py
"""

import time

import wuzi

POSITIONS = ["h8", "h8i9i7g9h9h7", "d4e5f4e3c6f6g5"]
SIMULATIONS, ROUNDS = 10_000, 5


def ours(moves: str) -> float:
    started = time.process_time()
    return wuzi.best(moves, search="uct", nodes=SIMULATIONS).nodes / (time.process_time() - started)


def theirs(moves: str) -> float:
    import pyspiel  # type: ignore[import-not-found]

    game = pyspiel.load_game("gomoku")
    state = game.new_initial_state()
    for cell in wuzi.Board(moves).moves:
        state.apply_action(cell.y * 15 + cell.x)
    # One playout a leaf, c = 1.4, 1,000 MB, and the solver on.
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 1.4, SIMULATIONS, 1000, True, 1, False)
    started = time.process_time()
    return float(bot.mcts_search(state).explore_count / (time.process_time() - started))


if __name__ == "__main__":
    for position in POSITIONS:
        uct, other = map(max, zip(*[(ours(position), theirs(position)) for _ in range(ROUNDS)], strict=True))
        print(f"{position:16}uct {uct:8,.0f}   OpenSpiel {other:8,.0f}   ratio {uct / other:.1f}")
