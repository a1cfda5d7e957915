use wuzi_board::{Board, Cell};

use crate::{AnyEvaluator, Appraisal, Evaluator, Score, ScoredMove, Subject, Term};

/// One evaluator's value with another's policy, as in `points,moves=nnue`.
pub struct Guided {
    /// Scores the positions. The weights are its own.
    pub value: AnyEvaluator,
    /// Scores the moves.
    pub policy: AnyEvaluator,
}

impl Evaluator for Guided {
    fn evaluate(&mut self, board: &Board) -> Score {
        self.value.evaluate(board)
    }

    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        self.policy.score_moves(board, moves);
    }

    fn reset(&mut self, board: &Board) {
        self.value.reset(board);
        self.policy.reset(board);
    }

    fn make(&mut self, board: &Board, cell: Cell) {
        self.value.make(board, cell);
        self.policy.make(board, cell);
    }

    fn unmake(&mut self, board: &Board, cell: Cell) {
        self.value.unmake(board, cell);
        self.policy.unmake(board, cell);
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        let part = if subject == Subject::Position { &mut self.value } else { &mut self.policy };
        part.explain(board, subject)
    }

    fn weights(&self) -> Option<String> {
        self.value.weights()
    }

    fn evaluate_within(&mut self, board: &Board, alpha: Score, beta: Score) -> Score {
        self.value.evaluate_within(board, alpha, beta)
    }

    fn appraise(&mut self, board: &Board, alpha: Score, beta: Score) -> Appraisal {
        self.value.appraise(board, alpha, beta)
    }

    fn scale(&self) -> Score {
        self.value.scale()
    }

    fn move_scale(&self) -> Score {
        self.policy.move_scale()
    }

    fn policy_temperature(&self) -> f32 {
        self.policy.policy_temperature()
    }
}
