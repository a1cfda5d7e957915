//! Opinions about Gomoku positions: the [`Evaluator`] trait, the built-in evaluators, and a kit to test your own.
//!
//! ```
//! use wuzi_board::{Board, Rule};
//! use wuzi_evaluators::{Evaluator, Registry, Subject};
//!
//! let board = Board::from_text(15, Rule::Freestyle, "h8h9i8")?;
//! let mut lines = Registry::default().evaluator_for("lines", &board)?;
//! assert_eq!(lines.evaluate(&board), -1120);
//!
//! let terms = lines.explain(&board, Subject::Position);
//! assert_eq!(terms.iter().map(|term| term.value).sum::<i32>(), -1120);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod classic;
pub mod conformance;
mod error;
mod evaluator;
pub mod nnue;
mod options;
pub mod pattern;
mod registry;
pub mod score;
#[doc(hidden)]
pub mod sealed;
mod term;

pub use error::SetupError;
pub use evaluator::{AnyEvaluator, Evaluator, ScoredMove, Visitor};
pub use options::{Options, parse_duration};
pub use registry::{Registry, Setup};
pub use score::Score;
pub use term::{Subject, Term};
