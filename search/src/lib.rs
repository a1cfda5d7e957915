//! Decisions: searchers and solvers that work with any evaluator, behind one [`Engine`].
//!
//! Find a move:
//!
//! ```
//! use wuzi_board::{Board, Rule};
//! use wuzi_search::{Engine, Registry, Request};
//!
//! let board = Board::from_text(15, Rule::Freestyle, "h8h10i8i10j8j10")?;
//! let player = "points:alphabeta,depth=4".parse()?;
//! let mut engine = Engine::new(&Registry::default(), &player, board.rule(), board.size())?;
//! assert_eq!(engine.search(&board, &Request::default())?.win_in(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A searcher of your own implements [`Searcher`], and joins the built-in ones by [`Registry::register_searcher`].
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
mod candidates;
mod clock;
mod engine;
mod forced;
pub mod generic;
mod limits;
mod mcts;
mod opener;
mod player;
mod pvs;
mod registry;
mod report;
mod request;
mod searcher;
pub mod solver;
mod textbook;
mod threats;
pub mod trace;
mod twins;
mod value;

pub use candidates::Candidates;
pub use clock::{Clock, Instant};
pub use engine::{Engine, SearchError};
pub use limits::Limits;
pub use player::{Level, Player, ReadyPlayer};
pub use registry::{Interpreter, Registry};
pub use report::{Report, Variation, Visits};
pub use request::{Request, Stop};
pub use searcher::{Capabilities, Search, Searcher, SearcherKind, TableUse};
pub use threats::Threats;
