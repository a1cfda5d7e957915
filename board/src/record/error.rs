use std::io;

use super::limits::MAX_BYTES;
use super::{Format, Place};
use crate::{BoardError, Color, Move, say};

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// There is nothing but white space.
    #[error("{}", say!("the file is empty"))]
    Empty,
    /// The bytes are no text.
    #[error("{}", say!("this is a binary file, not text (if it is UTF-16 without a byte order mark, save it as UTF-8)"))]
    Binary,
    /// The text is in none of the formats. The cause is why it is no move list.
    #[error("{}", say!("this is no SGF, psq, rec or diagram, and no move list either ({cause})", cause = .0))]
    UnknownFormat(BoardError),
    /// The text is JSON, whose keys could mean anything.
    #[error("{}", say!("this is JSON, which is no game format: give the moves as a list, or as SGF"))]
    Json,
    /// The file is past [`MAX_BYTES`].
    #[error("{}", say!("the file is larger than the limit of {limit} MiB: split it", limit = MAX_BYTES >> 20))]
    TooLarge,
    /// The file is past another of the [`limits`](super::limits).
    #[error("{}", say!("the file is past the limit of {limit} {what}", limit, what))]
    TooMany {
        /// How many are allowed.
        limit: usize,
        /// What is counted.
        what: &'static str,
    },
    /// One line or game is at fault.
    #[error("{place}: {cause}")]
    At {
        /// Which.
        place: Place,
        /// What is wrong with it.
        cause: String,
    },
    /// A file without lines is at fault in one place.
    #[error("{}", say!("{format}, at byte {offset}: {cause}", format, offset, cause))]
    AtByte {
        /// What the file was taken for.
        format: Format,
        /// The place, from 0.
        offset: u64,
        /// What is wrong there.
        cause: String,
    },
    /// The file is packed.
    #[error("{}", say!("this file is packed with gzip: unpack it first"))]
    Packed,
    /// Reading failed.
    #[error("{0}")]
    Unreadable(io::ErrorKind),
    /// The format has one size of board, and this is another.
    #[error("{}", say!("{format} holds only 15x15, not {size}x{size}", format = .0, size = .1))]
    OnlyUsualSize(Format, usize),
    /// The format cannot say where the game starts.
    #[error("{}", say!("{what} cannot hold set-up stones or a game that White starts: write SGF", what = .0))]
    SetUp(Format),
    /// The format has no way to write a pass, and to leave one out would swap the colours.
    #[error("{}", say!("{format} cannot hold a pass: write SGF, RenLib or a move list", format = .0))]
    Pass(Format),
    /// The format is only ever read.
    #[error("{}", say!("{format} can be read but not written: write SGF, RenLib, psq or a move list", format = .0))]
    ReadOnly(Format),
    /// No board is as the overrides ask.
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl RecordError {
    pub(super) fn at_line(number: usize, cause: impl ToString) -> RecordError {
        RecordError::At { place: Place::Line(number), cause: cause.to_string() }
    }
}

/// Why a line of a record breaks off. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The board refuses the move: its cell is taken, or the game is over or too long.
    #[error("{}", say!("move {number}: {cause}", number = .0, cause = .1))]
    Refused(usize, BoardError),
    /// The move is cut short, or lies off the board.
    #[error("{}", say!("move {number}: '{text}' is cut short or off the board", number = .0, text = .1))]
    NoCell(usize, String),
    /// The move is by the side whose turn it is not.
    #[error("{}", say!("move {number}: {side} plays {cell} out of turn", number = .0, side = .1, cell = .2))]
    OutOfTurn(usize, Color, Move),
    /// Stones are set up that no board can hold.
    #[error("{}", say!("set-up stones: {what}", what = .0))]
    SetUp(String),
}
