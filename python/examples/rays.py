"""`rays` in Python: from every empty cell look along eight rays, and weigh each opposite pair."""

import re
from functools import cache

import wuzi

# Stones beyond a second empty cell hardly matter, so the 31 rays fold into 20 classes.
CLASS = re.compile("X__|_X_|_X[X_O]{2}|_XO|_|[X_]*O|[X_]{4}")
# A shape is named by the best that one more stone makes of it: that, its own name, and its stones.
LADDER = [("five", "rush_four", 4), ("open_four", "open_three", 3), ("rush_four", "sleeping_three", 3)]
LADDER += [("open_three", "open_two", 2), ("sleeping_three", "sleeping_two", 2)]


@cache
def shape(line: str) -> str:
    """What the stone at * makes, as in "_XX*__". Both ends of the line are blocked."""
    run = len(re.findall(r"X*\*X*", line)[0])
    if run >= 5 or len(line) < 5:
        return "five" if run >= 5 else ""
    grown = [shape(f"{line[:at]}X{line[at + 1 :]}") for at, cell in enumerate(line) if cell == "_"]
    if grown.count("five") > 1:
        return "open_four"
    steps = (step for step in LADDER if step[0] in grown or f"jump_{step[0]}" in grown)
    return next((name if run == stones else f"jump_{name}" for _, name, stones in steps), "")


@cache
def entry(rays: tuple[str, str], exact: bool) -> str:
    """The matrix's entry. What a ray's class leaves out is taken to be empty."""
    if exact and sum(len(ray) - len(ray.lstrip("X")) for ray in rays) > 4:
        return ""
    behind, ahead = (CLASS.findall(ray[:4])[0].ljust(4, "_").partition("O")[0] for ray in rays)
    return shape(f"{behind[::-1]}*{ahead}").replace("jump_sleeping_two", "sleeping_two")


class Rays(wuzi.Evaluator):
    scale = 5300
    weights = {"five": 100_000, "open_four": 4000, "rush_four": 700, "jump_rush_four": 600, "open_three": 600}
    weights |= {"jump_open_three": 500, "sleeping_three": 120, "jump_sleeping_three": 100, "open_two": 120}
    weights |= {"jump_open_two": 90, "sleeping_two": 20, "defence_percent": 80}

    def attack(self, board: wuzi.Board, cell: wuzi.Cell, color: wuzi.Color) -> int:
        """The sum of a cell's four lines, but never more than one five."""
        shapes = (entry(rays, board.needs_exact_five(color)) for rays in board.rays(cell, color, 5))
        return min(sum(self.weights[name] for name in shapes if name), self.weights["five"])

    def evaluate(self, board: wuzi.Board) -> int:
        us, them = board.to_move, board.opponent
        return sum(self.attack(board, it, us) - self.attack(board, it, them) for it in board.empty_cells())

    def score_moves(self, board: wuzi.Board, moves: list[wuzi.Cell]) -> list[int]:
        """Stopping an attack is worth a little less than making it."""
        us, them, share = board.to_move, board.opponent, self.weights["defence_percent"]
        return [self.attack(board, it, us) + self.attack(board, it, them) * share // 100 for it in moves]
