//! The time manager: whether another depth is worth beginning.

use wuzi_board::Cell;
use wuzi_evaluators::{Score, score};

use super::selectivity::Selectivity;
use super::units::{E_FOLD, Odds};
use crate::Variation;
use crate::clock::Clock;

/// A decided game is searched this many plies deeper, for a shorter win or a longer loss.
const DEPTHS_AFTER_DECISION: u32 = 4;
/// Against the clock, the only move is searched just for its score.
const ONLY_MOVE_NODES: u64 = 2_000;

/// How the completed depths have gone.
#[derive(Default)]
pub(super) struct TimeManager {
    best: Option<(Cell, Score)>,
    /// Depths in a row that kept the best move.
    steady_for: u32,
    /// Depths in a row at which every line was a win or a loss.
    decided_for: u32,
    /// How much the last depth took off the score.
    setback: Odds,
}

impl TimeManager {
    pub(super) fn note(&mut self, variations: &[Variation], selectivity: &Selectivity) {
        let (cell, score) = (variations[0].first_move(), variations[0].score());
        let (last_cell, last_score) = self.best.replace((cell, score)).unwrap_or((cell, score));
        let is_decided = variations.iter().all(|it| score::is_decided(it.score()));
        self.steady_for = if cell == last_cell { self.steady_for + 1 } else { 0 };
        self.decided_for = if is_decided { self.decided_for + 1 } else { 0 };
        self.setback = selectivity.deficit(score, last_score);
    }

    pub(super) fn is_done(&self, clock: &Clock, has_choice: bool) -> bool {
        self.decided_for > DEPTHS_AFTER_DECISION
            || !has_choice && clock.is_timed() && clock.nodes() >= ONLY_MOVE_NODES
            || clock.has_used(self.shares_deserved())
    }

    /// How many shares of the game clock may be gone before a deeper search is begun.
    pub(super) fn shares_deserved(&self) -> f64 {
        let by_steadiness = match self.steady_for {
            0 => 1.3,
            1..=3 => 0.9,
            _ => 0.6,
        };
        by_steadiness + f64::from(self.setback.clamp(0, E_FOLD)) / f64::from(E_FOLD)
    }
}
