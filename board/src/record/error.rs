use super::Format;
use super::limits::MAX_BYTES;
use crate::{BoardError, Cell, Color};

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// There is nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// The bytes are no text.
    #[error("this is a binary file, not text (if it is UTF-16 without a byte order mark, save it as UTF-8)")]
    Binary,
    /// The text is in none of the formats. The cause is why it is no move list.
    #[error("this is no SGF, psq, rec or diagram, and no move list either ({0})")]
    UnknownFormat(BoardError),
    /// The file is past [`MAX_BYTES`].
    #[error("the file is larger than the limit of {} MiB: split it", MAX_BYTES >> 20)]
    TooLarge,
    /// The file is past another of the [`limits`](super::limits).
    #[error("the file is past the limit of {limit} {what}")]
    TooMany {
        /// How many are allowed.
        limit: usize,
        /// What is counted.
        what: &'static str,
    },
    /// One line is at fault.
    #[error("line {number}: {cause}")]
    AtLine {
        /// Its place in the file, from 1.
        number: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The format cannot say where the game starts.
    #[error("{0} cannot hold set-up stones or a game that White starts: write SGF")]
    SetUp(Format),
    /// The format is only ever read.
    #[error("{0} can be read but not written: write SGF, psq or a move list")]
    ReadOnly(Format),
    /// No board is as the overrides ask.
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl RecordError {
    pub(super) fn at_line(number: usize, cause: impl ToString) -> RecordError {
        RecordError::AtLine { number, cause: cause.to_string() }
    }
}

/// Why a line of a record breaks off. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The board refuses the move: its cell is taken, or the game is over.
    #[error("move {0}: {1}")]
    Refused(usize, BoardError),
    /// The move is cut short, or lies off the board.
    #[error("move {0}: '{1}' is cut short or off the board")]
    NoCell(usize, String),
    /// The move is by the side whose turn it is not.
    #[error("move {0}: {1} plays {2} out of turn")]
    OutOfTurn(usize, Color, Cell),
    /// The move is a pass.
    #[error("move {0}: {1} passes")]
    Pass(usize, Color),
    /// Stones are set up that no board can hold.
    #[error("set-up stones: {0}")]
    SetUp(String),
}
