use wuzi_evaluators::Score;

use super::selectivity::Interest;
use super::units::Depth;
use super::volatility::Volatility;
use crate::value::{Bound, Window};

/// What a search of one position is called with.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: Depth,
    /// A cut node: the parent expects it to refute its move.
    pub expects_cut: bool,
}

impl Node {
    /// Only the principal variation has an open window.
    pub(super) fn on_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub(super) fn bound(self, score: Score) -> Bound {
        Window { alpha: self.alpha, beta: self.beta }.bound(score)
    }

    /// The same window, as the opponent sees it after a move.
    pub(super) fn child(self, depth: Depth) -> Node {
        Node { alpha: -self.beta, beta: -self.alpha, depth, expects_cut: !self.on_pv() && !self.expects_cut }
    }

    /// A null window, which asks only whether a move beats alpha.
    pub(super) fn scout(self, depth: Depth, expects_cut: bool) -> Node {
        Node { alpha: -self.alpha - 1, beta: -self.alpha, depth, expects_cut }
    }
}

/// The corrected static eval: how the mover stands before any move is tried.
#[derive(Clone, Copy, Default)]
pub(super) struct CorrectedEval {
    /// The raw score, moved by the correction history.
    pub score: Score,
    pub risk: Volatility,
    pub promise: Volatility,
    /// Whether the score is higher than at the mover's last turn.
    pub is_improving: bool,
    pub is_threatened: bool,
    /// Whether the principal variation passes through this position, or once did.
    pub was_pv: bool,
    pub interest: Interest,
}
