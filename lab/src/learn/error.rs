use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use wuzi_board::BoardError;
use wuzi_evaluators::SetupError;

use crate::arena::ArenaError;
use crate::files::Claim;

/// Why self-play or training could not go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LearnError {
    /// The board cannot be made.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The player cannot be made.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A file is missing, cut, foreign, or left by a run with other settings.
    #[error("{}: {cause}", path.display())]
    Unusable {
        /// The file or folder.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// A file could not be written.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// There are not enough games both to learn from and to check on.
    #[error("{found} games are too few to train on: make at least {needed} with `wuzi selfplay`")]
    TooFewGames {
        /// How many there are.
        found: usize,
        /// The fewest that will do.
        needed: usize,
    },
    /// The loss is no longer a number.
    #[error("training diverged in epoch {0}: lower the learning rate")]
    Diverged(usize),
    /// A round's match could not be played.
    #[error(transparent)]
    Match(ArenaError),
}

impl From<ArenaError> for LearnError {
    fn from(error: ArenaError) -> LearnError {
        match error {
            ArenaError::Write { path, cause } => LearnError::Write { path, cause },
            error => LearnError::Match(error),
        }
    }
}

impl LearnError {
    pub(super) fn unusable(path: &Path, cause: impl Display) -> LearnError {
        LearnError::Unusable { path: path.into(), cause: cause.to_string() }
    }

    pub(super) fn write(path: &Path, cause: io::Error) -> LearnError {
        LearnError::Write { path: path.into(), cause }
    }
}

pub(super) fn claim(path: &Path) -> Result<Claim, LearnError> {
    let claim = Claim::on(path).map_err(|error| LearnError::write(path, error))?;
    claim.ok_or_else(|| {
        LearnError::unusable(path, "another run is writing it: wait for that one, or write elsewhere")
    })
}
