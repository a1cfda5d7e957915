use arrayvec::ArrayVec;
use wuzi_board::Cell;
use wuzi_evaluators::score::{INFINITY, MAX_HEURISTIC};

use super::frame::{CorrectedEval, Node};
use crate::value::Value;

/// What the moves of one node have given so far.
pub(super) struct Tally {
    /// With alpha raised by each better move.
    pub node: Node,
    pub eval: CorrectedEval,
    pub best: Value,
    best_move: Option<Cell>,
    pub tried: usize,
    pub failed: ArrayVec<Cell, 16>,
    /// A loss is proven only if that of every move is, and none was left out.
    pub all_proven: bool,
}

impl Tally {
    pub(super) fn new(node: Node, eval: CorrectedEval) -> Tally {
        let best = Value::estimate(-INFINITY);
        Tally { node, eval, best, best_move: None, tried: 0, failed: ArrayVec::new(), all_proven: true }
    }

    #[inline]
    pub(super) fn add(&mut self, cell: Cell, value: Value) {
        self.tried += 1;
        self.all_proven &= value.proven;
        if value.score > self.best.score {
            self.best = value;
        }
        if value.score > self.node.alpha {
            (self.node.alpha, self.best_move) = (value.score, Some(cell));
        } else if !self.failed.is_full() {
            self.failed.push(cell);
        }
    }

    #[inline]
    pub(super) fn has_raised_alpha(&self) -> bool {
        self.best_move.is_some()
    }

    pub(super) fn result(&self) -> (Value, Option<Cell>) {
        let value = match self.best.score {
            // Only fouls were near: whether far cells save Black is not known.
            score if score == -INFINITY => Value::estimate(-MAX_HEURISTIC),
            score if score < 0 => Value { score, proven: self.all_proven },
            _ => self.best,
        };
        (value, self.best_move)
    }
}
