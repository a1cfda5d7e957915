//! All that negamax knows of a game.

use wuzi_evaluators::Score;

use crate::value::Value;

/// A win that is taken for granted, without searching it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kill<M> {
    pub level: u8,
    pub first_move: M,
    pub value: Value,
}

/// A game tree with a cursor on one position. `ply` is that position's distance from the root.
pub(crate) trait Game {
    type Move: Copy;

    /// The value of a position that has no moves.
    fn result(&self, ply: usize) -> Option<Value>;

    /// A guess at the value, for where the search ends.
    fn evaluate(&mut self) -> Score;

    /// Appends the moves to try, at least one, and says whether they include every defence.
    /// Past the horizon, only forced moves are wanted.
    fn list_moves(&mut self, ply: usize, past_horizon: bool, moves: &mut Vec<Self::Move>) -> bool;

    fn make(&mut self, chosen: Self::Move);

    fn unmake(&mut self, chosen: Self::Move);

    /// The same number for the same position, however it was reached.
    fn key(&self) -> u64;

    /// A shortcut to a win for the side to move.
    fn kill(&self, _ply: usize) -> Option<Kill<Self::Move>> {
        None
    }

    /// Whether the position is too sharp to guess at, even at the horizon.
    fn needs_extension(&self) -> bool {
        false
    }
}
