"""Prints how well the grade of `wuzi check` ranks 30 evaluators as their Elo does: python grades.py [SEED]"""

import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import wuzi

BUILT_IN = [
    "lines",
    "rays",
    "rays,pairing=off",
    "points",
    "strings",
    "pattern",
    "nnue",
    "mix,lines=1,pattern=1",
]
NAIVE = {"XX": 1, "XXX": 10, "XXXX": 100, "XXXXX": 10_000}
FOURS = {"_XXXX_": 9000, "OXXXX_": 600, "XXX_X": 600, "XX_XX": 600}
THREES = {"_XXX_": 700, "_XX_X_": 600, "OXXX__": 100, "OXX_X_": 90, "X_X_X": 80, "XX__X": 80}
SMALL = {"_XX_": 100, "_X_X_": 80, "_X__X_": 50, "OXX___": 15, "__X__": 10}
GAMES_A_PAIR = 16


def table(dice: random.Random) -> dict[str, int]:
    """As a student's: some strings are missing, and the values are off by a factor."""
    share, error = dice.uniform(0.5, 1), dice.uniform(0.2, 1.6)
    kept = [it for it in (FOURS | THREES | SMALL).items() if dice.random() < share]
    return {"XXXXX": 100_000} | {
        string: min(50_000, round(value * dice.lognormvariate(0, error))) for string, value in kept
    }


def main(seed: int, folder: Path) -> None:
    dice, players = random.Random(seed), {name: name for name in BUILT_IN}
    for number in range(30 - len(BUILT_IN)):
        name, strings = (f"table-{number}", table(dice)) if number else ("naive", NAIVE)
        path = folder / f"{name}.toml"
        path.write_text("[strings]\n" + "".join(f"{string} = {value}\n" for string, value in strings.items()))
        players[name] = str(path)
    ratings = wuzi.match(*players.values(), games=GAMES_A_PAIR, depth=2, extend=True, hash=0, concurrency=2)
    rows = []
    for rating in ratings.players:
        suites = wuzi.check(players[rating.name]).suites
        rows.append((rating.elo, sum(it.solved for it in suites)))
        print(f"{rating.name:24}{rating.elo:6.0f}{rows[-1][1]:5} ", *(it.solved for it in suites))
    scores = np.array(rows)
    # Equal ones share the mean of their ranks.
    ranks = (scores[:, None] > scores).sum(axis=1) + (scores[:, None] == scores).sum(axis=1) / 2
    print(f"Spearman's rank correlation: {np.corrcoef(ranks.T)[0, 1]:.2f}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if sys.argv[1:] else 1, Path(scratch))
