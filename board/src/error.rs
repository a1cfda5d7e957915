use crate::{Cell, MAX_SIZE, MIN_SIZE, Outcome};

/// Why a board could not be built, or a move not played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// No board has this size.
    #[error("size is {MIN_SIZE} to {MAX_SIZE}, not {0}")]
    Size(usize),
    /// No rule has this name.
    #[error("there is no rule '{0}': the rules are freestyle, standard and renju")]
    UnknownRule(String),
    /// The text names no cell of any board.
    #[error("'{0}' is not a cell: write a column letter and a row number from 1, as in h8")]
    NotACell(String),
    /// The cell lies outside this board.
    #[error("{cell} is off the board, which runs from a1 to {corner}")]
    OffBoard {
        /// The cell asked for.
        cell: Cell,
        /// The board's top right cell.
        corner: Cell,
    },
    /// The cell already holds a stone.
    #[error("{0} is taken")]
    Taken(Cell),
    /// The move comes after the end.
    #[error("{cell} cannot be played: the game is over ({outcome})")]
    GameOver {
        /// The cell asked for.
        cell: Cell,
        /// How the game ended.
        outcome: Outcome,
    },
    /// Loose stones that no game could reach.
    #[error("both sides have five in a row")]
    TwoWinners,
    /// One move of a list is at fault.
    #[error("move {number}: {cause}")]
    AtMove {
        /// Its place in the list, from 1.
        number: usize,
        /// What is wrong with it.
        cause: Box<BoardError>,
    },
}

impl BoardError {
    pub(crate) fn at_move(self, number: usize) -> BoardError {
        BoardError::AtMove { number, cause: Box::new(self) }
    }
}
