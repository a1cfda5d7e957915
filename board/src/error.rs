use crate::{Cell, MAX_SIZE, MIN_SIZE, Move, Outcome, say};

/// Why a board could not be built, or a move not played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// No board has this size.
    #[error("{}", say!("size is {MIN_SIZE} to {MAX_SIZE}, not {size}", MIN_SIZE, MAX_SIZE, size = .0))]
    Size(usize),
    /// No rule has this name.
    #[error("{}", say!("there is no rule '{rule}': the rules are freestyle, standard and renju", rule = .0))]
    UnknownRule(String),
    /// The text names no cell of any board.
    #[error("{}", say!("'{text}' is not a cell: write a column letter and a row number from 1, as in h8", text = .0))]
    NotACell(String),
    /// The cell lies outside this board.
    #[error("{}", say!("{cell} is off the board, which runs from a1 to {corner}", cell, corner))]
    OffBoard {
        /// The cell asked for.
        cell: Cell,
        /// The board's top right cell.
        corner: Cell,
    },
    /// The cell already holds a stone.
    #[error("{}", say!("{cell} is taken", cell = .0))]
    Taken(Cell),
    /// The move comes after the end.
    #[error("{}", say!("{cell} cannot be played: the game is over ({outcome})", cell, outcome))]
    GameOver {
        /// The move asked for.
        cell: Move,
        /// How the game ended.
        outcome: Outcome,
    },
    /// A pass in a game that has this many moves already.
    #[error("{}", say!("nobody may pass after move {ply}", ply = .0))]
    LatePass(usize),
    /// Loose stones that no game could reach.
    #[error("{}", say!("both sides have five in a row"))]
    TwoWinners,
    /// One move of a list is at fault.
    #[error("{}", say!("move {number}: {cause}", number, cause))]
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
