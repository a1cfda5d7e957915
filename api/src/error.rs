use std::fmt::Display;

use wuzi_board::BoardError;
use wuzi_board::record::RecordError;
use wuzi_evaluators::SetupError;
use wuzi_lab::arena::ArenaError;
use wuzi_lab::review::ReviewError;
use wuzi_search::SearchError;
use wuzi_search::solver::ProofError;
use wuzi_search::trace::{TraceError, TreeError};

/// An answer, or why there is none.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a question has no answer. Its message names the cause, in words for the person who asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The position cannot be.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The game cannot be read or written.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// The player cannot be made.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// There is nothing to search.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// The search cannot be traced.
    #[error(transparent)]
    Trace(#[from] TraceError),
    /// The text is no tree.
    #[error(transparent)]
    Tree(#[from] TreeError),
    /// The proof does not hold.
    #[error(transparent)]
    Proof(#[from] ProofError),
    /// The game cannot be reviewed.
    #[error(transparent)]
    Review(#[from] ReviewError),
    /// The match cannot be played.
    #[error(transparent)]
    Arena(#[from] ArenaError),
    /// The evaluator's weights cannot be edited.
    #[error("{evaluator} has no weights to edit by hand: choose from {}", others.join(", "))]
    NoWeights {
        /// The one that was asked for.
        evaluator: String,
        /// Those that have some.
        others: Vec<String>,
    },
    /// Anything else that is wrong with the request.
    #[error("{0}")]
    Refused(String),
}

impl Error {
    /// A request is refused for this reason.
    pub fn refused(reason: impl Display) -> Error {
        Error::Refused(reason.to_string())
    }
}
