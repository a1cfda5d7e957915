//! From an error to a message and an exit status.

use std::fmt::Display;
use std::io::{self, Write};

use wuzi_api::Error;
use wuzi_board::BoardError;
use wuzi_board::record::{Fault, RecordError};
use wuzi_evaluators::SetupError;
use wuzi_lab::arena::ArenaError;
use wuzi_lab::learn::LearnError;
use wuzi_search::SearchError;

use crate::output::printable_lines;

/// An error that the user can mend by asking differently.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadInput(String);

/// An error with exit status 2. Errors of the board, of setting up a player and of searching have it already.
pub fn bad_input(message: impl Display) -> anyhow::Error {
    BadInput(message.to_string()).into()
}

pub fn exit_status(result: anyhow::Result<()>) -> u8 {
    let Err(error) = result else { return 0 };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return 0;
    }
    // With standard error closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "error: {}", printable_lines(&format!("{error:#}")));
    let is_bad_input = error.chain().any(|cause| {
        cause.is::<BadInput>()
            || cause.is::<BoardError>()
            || cause.is::<RecordError>()
            || cause.is::<Fault>()
            || cause.is::<SetupError>()
            || cause.is::<SearchError>()
            || cause
                .downcast_ref()
                .is_some_and(|error| !matches!(error, Error::Arena(ArenaError::Write { .. })))
            || cause.downcast_ref().is_some_and(|error| !matches!(error, LearnError::Write { .. }))
    });
    if is_bad_input { 2 } else { 1 }
}
