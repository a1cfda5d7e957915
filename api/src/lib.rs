//! Every question that wuzi answers: one typed request and answer each, with its words and pictures.
//!
//! A request is a struct with `new`, public fields and `ask`. Its answer serialises as the `--json` of the
//! command with that name, and has `text` for a terminal and often `svg`. Text is coloured with ANSI codes.
//! Nothing here opens a file, a socket or a terminal, or starts a runtime.
//!
//! Explain a move:
//!
//! ```
//! use wuzi_api::Eval;
//! use wuzi_board::{Board, Rule};
//! use wuzi_search::Registry;
//!
//! let mut request = Eval::new(Board::from_text(15, Rule::Freestyle, "h8a1i8a15")?, "points".parse()?);
//! request.cell = Some("j8".parse()?);
//! let explanation = request.ask(&Registry::default())?;
//! assert_eq!(explanation.terms[0].name, "attack: open three, row");
//! assert_eq!(explanation.terms[0].drawings, ["· · X X * · · · ·"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Search, with a signal to stop on and a callback for progress:
//!
//! ```
//! use wuzi_api::Best;
//! use wuzi_board::{Board, Rule};
//! use wuzi_search::Registry;
//! use wuzi_search::Stop;
//!
//! let request = Best::new(Board::from_text(15, Rule::Freestyle, "h8a1i8a15j8o1")?, "hard".parse()?);
//! let found = request.ask(&Registry::default(), &Stop::default(), &mut |so_far| println!("{}", so_far.depth()))?;
//! assert_eq!(found.report.win_in(), Some(3));
//! print!("{}", found.text(80));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod about;
mod bench;
mod best;
mod check;
mod compare;
mod convert;
mod disagree;
pub mod draw;
mod error;
mod eval;
pub mod exercises;
mod game;
pub mod grade;
mod language;
mod matches;
mod open;
mod positions;
pub mod puzzles;
mod replay;
mod review;
mod save;
mod sheet;
mod show;
mod snapshot;
mod solve;
mod survey;
mod trace;
mod tune;
mod weights;

pub use about::{About, EvaluatorEntry, LevelEntry, ScoreBands};
pub use bench::{Bench, Benchmark};
pub use best::{Best, Found};
pub use check::{Check, Checked};
pub use compare::{Compare, Comparison, Opinion};
pub use convert::{Convert, Converted};
pub use disagree::{Disagree, Disagreements};
pub use error::{Error, Result};
pub use eval::{Eval, Explanation};
pub use game::Game;
pub use language::Language;
pub use matches::{Anchor, Match, Rate, Ratings, Skipped};
pub use open::{GameNode, GamePart, GameTree, Open, Orientation};
pub use positions::PositionList;
pub use replay::Replay;
pub use review::{AllReviewed, Review, Reviewed, ReviewedGame, Reviews, Sourced, Summary, nothing_usable};
pub use save::{Edit, EditKind, Save};
pub use show::{FoulCell, Position, Show, Stone};
pub use snapshot::{Differences, Snapshot};
pub use solve::{Defence, Defences, Solve, Solved, Verified, Verify};
pub use survey::{Survey, Surveyed};
pub use trace::{Savings, SavingsTable, Trace, Traced};
pub use tune::{Tune, Tuned};
pub use weights::Weights;
