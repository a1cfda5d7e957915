//! Opinions about Gomoku positions: the [`Evaluator`] trait, the built-in evaluators, and a kit to test your own.
//!
//! Score a position, and ask why:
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
//!
//! Write your own, give it a name and a searcher, and check it:
//!
//! ```
//! use wuzi_board::Board;
//! use wuzi_evaluators::conformance::Conformance;
//! use wuzi_evaluators::{Evaluator, Registry, Score, ScoredMove, SearcherKind};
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
//! let mut registry = Registry::default();
//! registry.register("threats", "counts the cells that threaten to win", |_| Ok(Threats));
//! registry.set_usual_searcher("threats", SearcherKind::Pvs);
//! Conformance::of(&registry, "threats").with_sizes([9]).check()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod classic;
pub mod conformance;
mod evaluator;
pub mod nnue;
pub mod pattern;
mod registry;
pub mod score;
pub mod strings;
mod term;
pub mod weights;

pub use evaluator::{AnyEvaluator, Appraisal, Evaluator, ScoredMove, Visitor};
#[doc(hidden)]
pub use registry::Interpreter;
pub use registry::{Registry, Setup};
pub use score::Score;
pub use term::{Percentage, RayReading, Role, Subject, Term, Topic};
#[doc(hidden)]
pub use wuzi_support::sealed;
pub use wuzi_support::{Options, SearcherKind, SetupError, parse_duration};
