//! All that negamax knows of a game.

use std::ops::Neg;

use wuzi_evaluators::Score;

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Value {
    pub score: Score,
    /// The score is a win or a loss, and no defence was left out on the way to it.
    pub proven: bool,
}

impl Value {
    pub fn estimate(score: Score) -> Value {
        Value { score, proven: false }
    }
}

/// The same position, as the opponent sees it.
impl Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value { score: -self.score, ..self }
    }
}

/// A win that is taken for granted, without searching it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kill<M> {
    pub level: u8,
    pub first_move: M,
    pub value: Value,
}

/// A game tree with a cursor on one position. `ply` is that position's distance from the root.
pub(super) trait Game {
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
