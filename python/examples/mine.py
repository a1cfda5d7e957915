"""An evaluator to start from: wuzi compare h8i9i7g9 --eval mine.py --eval points"""

import wuzi

STRINGS = {"five": "XXXXX", "open_four": "_XXXX_", "four": "XXXX", "open_three": "_XXX_", "open_two": "_XX_"}


class Mine(wuzi.Evaluator):
    weights = {"five": 100_000, "open_four": 5000, "four": 1000, "open_three": 700, "open_two": 100}

    def total(self, board: wuzi.Board, color: wuzi.Color) -> int:
        text = "O".join(board.lines(color))
        return sum(self.weights[name] * text.count(string) for name, string in STRINGS.items())

    def evaluate(self, board: wuzi.Board) -> int:
        return self.total(board, board.to_move) - self.total(board, board.opponent)
