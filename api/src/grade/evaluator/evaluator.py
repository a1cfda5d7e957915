import wuzi


class Mine(wuzi.Evaluator):
    def total(self, board: wuzi.Board, color: wuzi.Color) -> int:
        # In each line, X is that colour's stone, O the other's, and _ an empty cell.
        return "O".join(board.lines(color)).count("XX")

    def evaluate(self, board: wuzi.Board) -> float:
        """The score for the side to move."""
        return self.total(board, board.to_move) - self.total(board, board.opponent)
