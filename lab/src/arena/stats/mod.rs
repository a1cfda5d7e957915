//! From results to ratings, intervals and decisions.
//!
//! The two games of an opening are not independent: a lopsided one is won by the same colour twice.
//! So every variance here is taken over pairs of games.

mod elo;
mod ratings;
mod score;
#[cfg(test)]
mod simulation;
mod splits;
mod sprt;

pub use elo::Elo;
pub use ratings::performance;
pub(super) use ratings::{fit, groups};
pub use score::Score;
pub use splits::Splits;
pub use sprt::{Sprt, Verdict};
