"""Prints the package's speeds, as ratios within one run: python evaluators.py PATH_OF_THE_RUST_BINARY"""

import json
import subprocess
import sys
import time
from collections.abc import Callable

import wuzi

POSITION = "h8i9i7g9h9h7j6k5"
DEPTH, WIDTH, ROUNDS = 6, 20, 15


class Constant(wuzi.Evaluator):
    def evaluate(self, board: object) -> int:
        return 0


class Unordered(Constant):
    def score_moves(self, board: wuzi.Board, moves: list[wuzi.Cell]) -> list[int]:
        return [0] * len(moves)


class PlainSearch:
    """The same negamax without wuzi: the cells within two of a stone, ranked by evaluating after each."""

    AROUND = [(x, y) for x in range(-2, 3) for y in range(-2, 3)]

    def __init__(self) -> None:
        self.stones = {(cell.x, cell.y): turn % 2 for turn, cell in enumerate(wuzi.Board(POSITION).moves)}
        self.evaluator, self.nodes = Constant(), 0

    def makes_five(self, x: int, y: int) -> bool:
        def run(dx: int, dy: int) -> int:
            steps = 1
            while self.stones.get((x + dx * steps, y + dy * steps)) == self.stones[x, y]:
                steps += 1
            return steps - 1

        return any(run(dx, dy) + run(-dx, -dy) >= 4 for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)))

    def after(self, cell: tuple[int, int], work: Callable[[], int]) -> int:
        self.stones[cell] = len(self.stones) % 2
        score = work()
        del self.stones[cell]
        return score

    def evaluate(self) -> int:
        return self.evaluator.evaluate(self.stones)

    def negamax(self, depth: int, alpha: int, beta: int) -> int:
        self.nodes += 1
        if self.makes_five(*next(reversed(self.stones))):
            return -1000 - depth
        if depth == 0:
            return self.evaluate()
        near = {(x + dx, y + dy) for x, y in self.stones for dx, dy in self.AROUND} - self.stones.keys()
        cells = [(x, y) for x, y in near if 0 <= x < 15 and 0 <= y < 15]
        for cell in sorted(cells, key=lambda cell: self.after(cell, self.evaluate))[:WIDTH]:
            alpha = max(alpha, -self.after(cell, lambda: self.negamax(depth - 1, -beta, -alpha)))  # noqa: B023
            if alpha >= beta:
                break
        return alpha


def plain() -> float:
    search, started = PlainSearch(), time.perf_counter()
    search.negamax(DEPTH, -(10**9), 10**9)
    return search.nodes / (time.perf_counter() - started)


def library(player: wuzi.Player, **options: int) -> float:
    report = wuzi.best(POSITION, player, multipv=1, **options)
    return 1000 * report.nodes / report.time_ms


def binary(player: str) -> float:
    report = json.loads(subprocess.check_output([sys.argv[1], "best", POSITION, "--eval", player, "--json"]))
    return float(1000 * report["nodes"] / report["time_ms"])


def import_ms() -> float:
    code = "import time; start = time.perf_counter(); import wuzi; print(time.perf_counter() - start)"
    return 1000 * float(subprocess.check_output([sys.executable, "-c", code]))


def main() -> None:
    runs: dict[str, Callable[[], float]] = {
        "points, in the binary": lambda: binary("points,nodes=300000"),
        "points": lambda: library("points,nodes=300000"),
        "nnue, in the binary": lambda: binary("nnue,nodes=300000"),
        "nnue": lambda: library("nnue,nodes=300000"),
        "a constant": lambda: library(Constant, nodes=300_000, width=WIDTH),
        "a constant, with score_moves": lambda: library(Unordered, nodes=300_000, width=WIDTH),
        "a constant, in plain Python": plain,
    }
    rounds = [{name: run() for name, run in runs.items()} for _ in range(ROUNDS)]
    fastest = {name: max(speeds[name] for speeds in rounds) for name in runs}
    for name, speed in fastest.items():
        print(f"{name:30}{speed:12,.0f} nodes/s{speed / fastest['points, in the binary']:8.3f}")
    print(f"import wuzi: {min(import_ms() for _ in range(ROUNDS)):.0f} ms")


if __name__ == "__main__":
    main()
