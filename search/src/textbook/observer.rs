//! Watching negamax at work.

use wuzi_evaluators::Score;

use super::game::Kill;
use crate::value::{Bound, Window};

/// Hears every step of a search. Scores and windows are for the side to move at the node in question.
pub(super) trait Observer<M> {
    /// The search arrives at a node: by a move, unless it is the root.
    fn enter(&mut self, _by: Option<M>, _window: Window) {}

    /// The node is a leaf: the game is over, or the search goes no deeper.
    fn leaf(&mut self, _score: Score) {}

    /// A kill shortcut settles the node.
    fn kill(&mut self, _kill: Kill<M>) {}

    /// The transposition table settles the node.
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
