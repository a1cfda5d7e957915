//! Outside engines, which speak the Gomocup protocol and are trusted with nothing.

mod log;
mod process;
mod program;
mod session;

pub(super) use log::Log;
pub(super) use program::Program;
pub(super) use session::Session;
