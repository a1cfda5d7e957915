//! Opinions about Gomoku positions: the [`Evaluator`] trait, the built-in evaluators, and a kit to test your own.
//!
//! Score a position, and ask why:
//!
//! ```
//! use wuzi_board::{Board, Rule};
//! use wuzi_evaluators::{Evaluator, Subject, built_in};
//!
//! let board = Board::from_text(15, Rule::Freestyle, "h8h9i8")?;
//! let mut lines = built_in("lines", &board)?;
//! assert_eq!(lines.evaluate(&board), -1120);
//!
//! let terms = lines.explain(&board, Subject::Position);
//! assert_eq!(terms.iter().map(|term| term.value).sum::<i32>(), -1120);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Write your own, and check it. `wuzi::Registry` gives it a name and a searcher:
//!
//! ```
//! use wuzi_board::Board;
//! use wuzi_evaluators::conformance::Conformance;
//! use wuzi_evaluators::{Evaluator, Score, ScoredMove};
//!
//! struct Threats;
//!
//! impl Evaluator for Threats {
//!     fn evaluate(&mut self, board: &Board) -> Score {
//!         let count = |color| board.major_threats(color).len() as Score;
//!         100 * (count(board.to_move()) - count(!board.to_move()))
//!     }
//!
//!     fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
//!         for it in moves {
//!             it.score = 100 * board.threat(it.cell, board.to_move()) as Score;
//!         }
//!     }
//! }
//!
//! Conformance::new(|_| Ok(Threats)).with_sizes([9]).check()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod classic;
pub mod combined;
pub mod conformance;
mod duration;
pub mod envelope;
mod error;
mod evaluator;
mod factory;
pub mod nnue;
mod options;
pub mod pattern;
pub mod score;
pub mod strings;
mod term;
pub mod weights;

pub use duration::parse_duration;
pub use error::SetupError;
pub use evaluator::{AnyEvaluator, Appraisal, Evaluator, Prediction, ScoredMove};
pub use factory::{Factory, Setup, built_in};
pub use options::Options;
pub use score::Score;
pub use term::{Percentage, RayReading, Role, Subject, Term, Topic};
