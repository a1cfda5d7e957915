//! Evaluators that are made of others.

mod guided;
mod mix;
mod shares;

pub use guided::Guided;
pub use mix::Mix;

/// The name of [`Mix`] in player specs and weights files.
pub const MIX: &str = "mix";
