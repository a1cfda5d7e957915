use std::io;
use std::path::{Path, PathBuf};

use wuzi_board::BoardError;
use wuzi_evaluators::SetupError;

/// Why a match could not be played, or its games not read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// The match makes no sense as it was asked for.
    #[error("{0}")]
    Invalid(String),
    /// A player cannot be made.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// There is no such board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// A file cannot be opened, or holds the wrong thing.
    #[error("{}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// Writing failed while the match ran.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

impl ArenaError {
    pub(super) fn file(path: &Path, cause: impl ToString) -> ArenaError {
        ArenaError::File { path: path.into(), cause: cause.to_string() }
    }
}

pub(super) fn invalid<T>(message: impl Into<String>) -> Result<T, ArenaError> {
    Err(ArenaError::Invalid(message.into()))
}
