//! Decisions: searchers and solvers that work with any evaluator, behind one [`Engine`].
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

mod clock;
mod engine;
mod player;
mod pvs;
mod report;
mod request;
pub mod solver;
mod textbook;

pub use engine::{Engine, SearchError};
pub use player::{Player, SearcherKind};
pub use report::{Report, Variation};
pub use request::{Limits, Request, Stop};
pub use textbook::trace;
