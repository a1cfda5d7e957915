//! First proof numbers from the network: the likelier a move and the clearer the lead, the less seems left to prove.
//!
//! They decide only what is tried first, and never whether a win holds.

use wuzi_board::{Board, Cell};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Registry, ScoredMove};

use super::graph::Edge;

/// Logarithms of odds are counted in so many parts of one.
const UNIT: i64 = 16;
/// From this lead on, a step is as cheap as it gets.
const CLEAR_LEAD: i64 = 5 * UNIT;

pub(super) struct Guide {
    pub(super) evaluator: AnyEvaluator,
}

impl Guide {
    pub(super) fn new(board: &Board) -> Option<Guide> {
        Some(Guide { evaluator: Registry::built_in().evaluator_for("nnue", board).ok()? })
    }

    pub(super) fn attacks(&mut self, board: &Board, attacks: &[Cell]) -> Vec<Edge> {
        let work = self.work(board, 1);
        let edge = |(&cell, gap): (&Cell, i64)| Edge::new(cell, number(work * grown(gap) / UNIT), 1);
        attacks.iter().zip(self.gaps(board, attacks)).map(edge).collect()
    }

    pub(super) fn defences(&mut self, board: &Board, defences: &[Cell]) -> Vec<Edge> {
        let work = self.work(board, -1);
        let edge = |(&cell, gap): (&Cell, i64)| {
            Edge::new(cell, number(UNIT + gap), number(work * UNIT / (UNIT + gap / 2)))
        };
        defences.iter().zip(self.gaps(board, defences)).map(edge).collect()
    }

    /// The work of one step, from the attacker's lead. `sign` is -1 on the defender's turn.
    fn work(&mut self, board: &Board, sign: i64) -> i64 {
        let lead =
            sign * UNIT * i64::from(self.evaluator.evaluate(board)) / i64::from(self.evaluator.scale());
        4 * grown(2 * (CLEAR_LEAD - lead).max(0))
    }

    /// How far each move's odds lie below the best one's.
    fn gaps(&mut self, board: &Board, cells: &[Cell]) -> Vec<i64> {
        let mut moves = Vec::from_iter(cells.iter().copied().map(ScoredMove::from));
        self.evaluator.score_moves(board, &mut moves);
        let (best, scale) = (moves.iter().map(|it| it.score).max().unwrap_or(0), self.evaluator.move_scale());
        moves.iter().map(|it| UNIT * i64::from(best - it.score) / i64::from(scale)).collect()
    }
}

/// A stand-in for the exponential that is the same on every machine.
fn grown(logarithm: i64) -> i64 {
    (UNIT + logarithm).pow(2) / UNIT
}

fn number(units: i64) -> u16 {
    (units / UNIT).clamp(1, u16::MAX.into()) as u16
}
