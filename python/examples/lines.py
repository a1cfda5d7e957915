"""`lines` in Python: count the rows of five cells that each side can still fill."""

import wuzi

NAMES = {2: "two", 3: "three", 4: "four"}


def live_lines(board: wuzi.Board, color: wuzi.Color) -> list[int]:
    """How many win lines hold 0, 1… 5 of this side's stones, and none of the other's."""
    counts, exact = [0] * 6, board.needs_exact_five(color)
    for line in board.lines(color):
        if "X" in line:
            line = f"O{line}O"
            for start in range(len(line) - 6):
                five, ends = line[start + 1 : start + 6], line[start] + line[start + 6]
                if "O" not in five and not (exact and "X" in ends):
                    counts[five.count("X")] += 1
    return counts


class Lines(wuzi.Evaluator):
    scale = 2700
    weights = {
        "five": 100_000,
        "double_four": 10_000,
        "single_four": 5000,
        "double_three": 2000,
        "single_three": 1000,
        "double_two": 500,
        "single_two": 200,
        "one": 10,
    }

    def total(self, board: wuzi.Board, color: wuzi.Color) -> int:
        """Lines with the same number of stones are taken in pairs, with at most one left over."""
        counts = live_lines(board, color)
        total = counts[1] * self.weights["one"] + counts[5] * self.weights["five"]
        for stones, name in NAMES.items():
            pairs, single = divmod(counts[stones], 2)
            total += pairs * self.weights[f"double_{name}"] + single * self.weights[f"single_{name}"]
        return total

    def evaluate(self, board: wuzi.Board) -> int:
        return self.total(board, board.to_move) - self.total(board, board.opponent)

    def score_moves(self, board: wuzi.Board, moves: list[wuzi.Cell]) -> list[int]:
        """A move scores what it adds to the mover's lead."""
        before, scores = self.evaluate(board), []
        for move in moves:
            board.push(move)
            scores.append(-self.evaluate(board) - before)
            board.pop()
        return scores
