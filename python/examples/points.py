"""`points` in Python: every empty cell earns points for the shapes that a stone there would make."""

import re
from functools import cache

import wuzi

# A shape is named by the best that one more stone makes of it: that, its own name, and its stones.
LADDER = [("five", "rush_four", 4), ("open_four", "open_three", 3), ("rush_four", "sleeping_three", 3)]
LADDER += [("open_three", "open_two", 2)]
FOURS, THREES = ("rush_four", "jump_rush_four"), ("open_three", "jump_open_three")


@cache
def shape(line: str, exact: bool) -> str:
    """What the stone at * makes, as in "_XX*__". Both ends of the line are blocked."""
    run = len(re.findall(r"X*\*X*", line)[0])
    if run >= 5:
        return "" if run > 5 and exact else "five"
    fives = [(line[at : at + 5], f"O{line}O"[at : at + 7 : 6]) for at in range(len(line) - 4)]
    if not any("*" in five and not (exact and "X" in ends) for five, ends in fives):
        return "dead_run" if run > 1 else ""
    grown = [shape(f"{line[:at]}X{line[at + 1 :]}", exact) for at, cell in enumerate(line) if cell == "_"]
    if grown.count("five") > 1:
        return "open_four"
    steps = (step for step in LADDER if step[0] in grown or f"jump_{step[0]}" in grown)
    return next((name if run == stones else f"jump_{name}" for _, name, stones in steps), "")


@cache
def between(rays: tuple[str, str], exact: bool) -> str:
    """Four run counters describe a ray: its stones, a gap, stones, and a gap."""
    behind, ahead = (re.findall("X*_*X*_*", ray)[0] for ray in rays)
    return shape(f"{behind[::-1]}*{ahead}", exact)


class Points(wuzi.Evaluator):
    scale = 5300
    weights = {"five": 20_000, "open_four": 2000, "double_threat": 2000, "rush_four": 300, "dead_run": -10}
    weights |= {"jump_rush_four": 250, "open_three": 450, "jump_open_three": 300, "sleeping_three": 50}
    weights |= {"jump_sleeping_three": 50, "open_two": 100, "jump_open_two": 70}

    def worth(self, board: wuzi.Board, cell: wuzi.Cell, color: wuzi.Color) -> int:
        """A winning threat is a cell's whole worth. Anything less adds up."""
        exact = board.needs_exact_five(color)
        shapes = [between(rays, exact) for rays in board.rays(cell, color, 5 if exact else 4)]
        fours, threes = (sum(map(shapes.count, kind)) for kind in (FOURS, THREES))
        shapes += ["double_threat"] if fours and fours + threes > 1 else []
        winning = [name for name in ("five", "open_four", "double_threat") if name in shapes]
        points = sum(self.weights[name] for name in winning[:1] or shapes if name)
        return 0 if board.looks_foul(cell, color) else points

    def evaluate(self, board: wuzi.Board) -> int:
        us, them = board.to_move, board.opponent
        return sum(self.worth(board, it, us) - self.worth(board, it, them) for it in board.empty_cells())

    def score_moves(self, board: wuzi.Board, moves: list[wuzi.Cell]) -> list[int]:
        return [sum(self.worth(board, move, color) for color in wuzi.Color) for move in moves]
