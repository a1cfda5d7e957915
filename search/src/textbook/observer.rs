//! Watching negamax at work.

use wuzi_evaluators::Score;
use wuzi_evaluators::score::INFINITY;

use super::game::Kill;
use super::table::Bound;

/// The scores that can still matter to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Window {
    /// What it can already get by another line.
    pub alpha: Score,
    /// What the opponent can already hold it to.
    pub beta: Score,
}

impl Window {
    pub const FULL: Window = Window { alpha: -INFINITY, beta: INFINITY };

    /// The same window, as the opponent sees it.
    pub fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// What a score that was found with this window says about the true one.
    pub fn bound(self, score: Score) -> Bound {
        match score {
            _ if score >= self.beta => Bound::Lower,
            _ if score <= self.alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }
}

/// Hears every step of a search. Scores and windows are for the side to move at the node in question.
pub(super) trait Observer<M> {
    /// The search arrives at a node: by a move, unless it is the root.
    fn enter(&mut self, _by: Option<M>, _window: Window) {}

    /// The node is a leaf: the game is over, or the search goes no deeper.
    fn leaf(&mut self, _score: Score) {}

    /// A kill shortcut settles the node.
    fn kill(&mut self, _kill: Kill<M>) {}

    /// The hash table settles the node.
    fn hash_hit(&mut self, _score: Score, _bound: Bound) {}

    /// The move just searched is the node's best so far, and the window is now this.
    fn improve(&mut self, _score: Score, _window: Window) {}

    /// The window has closed, so these moves are never tried.
    fn cutoff(&mut self, _window: Window, _skipped: &[M]) {}

    /// The search goes back to the node's parent.
    fn leave(&mut self, _score: Score) {}
}

/// Nobody is watching, and the calls compile to nothing.
impl<M> Observer<M> for () {}
