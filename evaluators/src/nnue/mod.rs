//! `nnue`: a small network that has learned what tables like `pattern`'s get wrong.
//!
//! Each of an empty cell's four lines looks up a vector. Their sum, clipped, is the cell's channels, and a
//! weighted sum of its neighbours' channels is its surroundings. The board's channels, and their products
//! with their surroundings, add up to the input of two layers. So do the units of a branch, in which the threats
//! see each other. The layers give the value, how sure it is, and the weights by which moves are scored.

mod accumulator;
mod branch;
mod bytes;
mod codebook;
mod corrector;
mod head;
mod instructions;
pub mod layout;
pub mod line;
mod network;
pub mod plane;
#[cfg(test)]
mod tests;
mod threats;
pub mod upgrade;
mod vector;

use std::sync::Arc;

pub use corrector::Corrector;
pub use instructions::instruction_sets;
pub use network::Network;
use wuzi_board::{Board, Cell, Threat};

use crate::pattern::{Pattern, SCALE};
use crate::{Appraisal, Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term, Topic};

/// The network seldom corrects the tables by more, so this far outside the window it is not asked.
const DEFAULT_LAZY_MARGIN: Score = 4000;

/// The evaluator with a network.
pub struct Nnue {
    tables: Pattern,
    network: Corrector,
    lazy_margin: Score,
}

impl Nnue {
    pub(crate) fn new(setup: &mut Setup) -> Result<Nnue, SetupError> {
        let loaded = setup.take_weights().map(|bytes| Network::from_bytes(bytes)?.playable());
        let (rule, loaded) = (setup.rule(), loaded.transpose()?);
        Ok(Nnue {
            network: Corrector::new(loaded.as_ref(), rule, setup.options())?,
            lazy_margin: setup.options().number("lazy", 0..=1000 * SCALE)?.unwrap_or(DEFAULT_LAZY_MARGIN),
            tables: Pattern::new(
                Arc::new(loaded.map_or_else(|| Network::built_in().tables.clone(), |it| it.tables)),
                rule,
            ),
        })
    }

    /// A cell's share is its weight in the tables, and what the network's value loses without it.
    fn shares(&mut self, board: &Board) -> Vec<Term> {
        let whole = self.network.correction(board, None).score;
        let share = |cell| {
            let value = self.tables.cell_value(board, cell) + whole
                - self.network.correction(board, Some(cell)).score;
            Term::about(cell_topic(board, cell), value).with_cells([cell])
        };
        let mut terms: Vec<Term> =
            board.empty_cells().iter().map(share).filter(|term| term.value != 0).collect();
        terms.sort_by_key(|term| -term.value.abs());
        let rest = self.evaluate(board) - terms.iter().map(|term| term.value).sum::<Score>();
        terms.push(Term::about(Topic::Remainder, rest));
        terms
    }
}

fn cell_topic(board: &Board, cell: Cell) -> Topic {
    let (mover, threat) = (board.to_move(), |side| board.threat(cell, side));
    let side = std::cmp::max_by_key(!mover, mover, |&side| threat(side));
    Topic::Cell {
        cell,
        side: (threat(side) != Threat::None).then_some(side),
        threat: threat(side).to_string(),
    }
}

impl Evaluator for Nnue {
    #[inline]
    fn evaluate(&mut self, board: &Board) -> Score {
        self.tables.evaluate(board) + self.network.correction(board, None).score
    }

    #[inline]
    fn evaluate_within(&mut self, board: &Board, alpha: Score, beta: Score) -> Score {
        self.appraise(board, alpha, beta).score
    }

    #[inline]
    fn appraise(&mut self, board: &Board, alpha: Score, beta: Score) -> Appraisal {
        let rough = self.tables.evaluate(board);
        if rough - self.lazy_margin >= beta || rough + self.lazy_margin <= alpha {
            return rough.into();
        }
        let correction = self.network.correction(board, None);
        Appraisal { score: rough + correction.score, ..correction }
    }

    #[inline]
    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        self.tables.score_moves(board, moves);
        self.network.correct_moves(board, moves);
    }

    fn reset(&mut self, board: &Board) {
        self.tables.reset(board);
        self.network.reset(board);
    }

    #[inline]
    fn make(&mut self, board: &Board, cell: Cell) {
        self.tables.make(board, cell);
        self.network.make(board, cell);
    }

    #[inline]
    fn unmake(&mut self, board: &Board, cell: Cell) {
        self.tables.unmake(board, cell);
        self.network.unmake();
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        let Subject::Move(cell) = subject else { return self.shares(board) };
        let mut terms = self.tables.explain(board, subject);
        let correction = self.score_move(board, cell) - self.tables.score_move(board, cell);
        terms.push(Term::about(Topic::Correction, correction).with_cells([cell]));
        terms
    }

    fn scale(&self) -> Score {
        SCALE
    }

    fn move_scale(&self) -> Score {
        SCALE
    }

    fn policy_temperature(&self) -> f32 {
        self.tables.policy_temperature()
    }
}
