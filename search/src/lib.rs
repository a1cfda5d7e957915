//! Decisions: searchers and solvers that work with any evaluator, behind one [`Engine`].
//!
//! Find a move:
//!
//! ```
//! use wuzi_board::{Board, Rule};
//! use wuzi_evaluators::Registry;
//! use wuzi_search::{Engine, Request};
//!
//! let board = Board::from_text(15, Rule::Freestyle, "h8h10i8i10j8j10")?;
//! let player = "points:alphabeta,depth=4".parse()?;
//! let mut engine = Engine::new(&Registry::default(), &player, board.rule(), board.size())?;
//! assert_eq!(engine.search(&board, &Request::default())?.win_in(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Prove a win with the [`solver`], and check the proof:
//!
//! ```
//! use wuzi_board::{Board, Rule};
//! use wuzi_search::solver::{Mode, Solver};
//!
//! let board = Board::from_text(15, Rule::Freestyle, "h8a1i8a15j9o1j10o15")?;
//! Solver::new(Mode::Vct).solve(&board)?.proof().expect("a win").verify()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Watch alpha-beta prune, with a [`trace`]:
//!
//! ```
//! use wuzi_search::trace::{Side, Tracer};
//!
//! let trace = Tracer::default().tree(&"((3 17)(2 12))".parse()?, Side::Max, true)?;
//! assert_eq!((trace.value, trace.leaves), (3, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod clock;
mod engine;
mod forced;
mod level;
mod limits;
mod opener;
mod player;
mod pvs;
mod report;
mod request;
mod searcher;
pub mod solver;
mod textbook;
mod twins;
mod value;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use std::time::Instant;

pub use engine::{Engine, SearchError};
pub use level::Level;
pub use limits::Limits;
pub use player::Player;
#[doc(hidden)]
pub use pvs::margins;
pub use report::{Report, Variation};
pub use request::{Request, Stop};
pub use textbook::trace;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use web_time::Instant;
pub use wuzi_support::SearcherKind;
