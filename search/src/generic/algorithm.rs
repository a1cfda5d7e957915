//! What is written on the abstract game.

use wuzi_board::Board;

use super::{Action, Game, Misuse};

/// The value for the side to move, and the move.
pub type Answer = (f64, Option<Action>);

/// A search of any [`Game`].
pub trait Algorithm: Send {
    /// Looks `depth` plies ahead, and leaves the game where it found it.
    fn search(&mut self, game: &mut Game, depth: u32) -> Result<Answer, Failure>;

    /// Ends a search for a move, after its last failure. A check goes on instead.
    fn abandon(&mut self, failure: &Failure, _board: &Board) -> ! {
        panic!("{failure}")
    }
}

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    /// The game has refused a call, or has run out of its limits.
    #[error(transparent)]
    Misuse(#[from] Misuse),
    /// Anything else, such as an exception, in one line.
    #[error("{0}")]
    Other(String),
}
