//! What is asked of a position, and what it answers.

use std::ops::Neg;

use wuzi_evaluators::Score;

use super::selectivity::Depth;

/// A score for the side to move. A win or loss is proven if it left out no defence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub score: Score,
    pub proven: bool,
}

impl Value {
    pub(super) fn estimate(score: Score) -> Value {
        Value { score, proven: false }
    }

    pub(super) fn certain(score: Score) -> Value {
        Value { score, proven: true }
    }
}

impl Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value { score: -self.score, ..self }
    }
}

/// What is asked of a position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: Depth,
    /// Whether the parent expects this node to refute its move.
    pub expects_cut: bool,
}

impl Node {
    /// Only the principal variation has an open window.
    pub(super) fn on_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, put to the opponent after a move.
    pub(super) fn child(self, depth: Depth) -> Node {
        Node { alpha: -self.beta, beta: -self.alpha, depth, expects_cut: !self.on_pv() && !self.expects_cut }
    }

    /// Asks only whether a move beats alpha.
    pub(super) fn scout(self, depth: Depth, expects_cut: bool) -> Node {
        Node { alpha: -self.alpha - 1, beta: -self.alpha, depth, expects_cut }
    }
}
