//! Experiments with wuzi's players: matches and ratings, game review, self-play and training.
//!
//! Play a match, in the [`arena`]:
//!
//! ```
//! use wuzi_search::Registry;
//! use wuzi_lab::arena::Match;
//! use wuzi_search::Stop;
//!
//! let plan = Match::new(["medium".parse()?, "rays:greedy".parse()?]).with_games(4);
//! let standings = plan.run(&Registry::default(), &Stop::default(), |_| {})?;
//! println!("{}", standings.score(0, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Find where a game was lost, with a [`review`]:
//!
//! ```
//! use wuzi_board::{Board, Rule};
//! use wuzi_search::Registry;
//! use wuzi_lab::review::Reviewer;
//!
//! let game = Board::from_text(15, Rule::Freestyle, "h8h9i8a1j8a2k8g8l8")?;
//! let review = Reviewer::new("medium".parse()?).review(&Registry::default(), &game, |_| {})?;
//! assert_eq!(review.winner, Some(wuzi_board::Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Make games and fit weights to them, with `learn`:
//!
//! ```
//! # #[cfg(feature = "learn")] {
//! use std::ops::ControlFlow;
//!
//! use wuzi_search::Registry;
//! use wuzi_lab::learn::{Corpus, SelfPlay, Student, Training};
//!
//! let folder = tempfile::tempdir()?;
//! let mut self_play = SelfPlay::new("points:greedy".parse()?);
//! self_play.games = 20;
//! self_play.run(&Registry::default(), folder.path(), |_| {})?;
//!
//! let (corpus, checkpoint) = (Corpus::read(&[folder.path().to_owned()])?, folder.path().join("checkpoint"));
//! let trained = Training::new(Student::Pattern).run(&corpus, &checkpoint, |_| ControlFlow::Continue(()))?;
//! assert_eq!(trained.expect("it was not broken off").epochs.len(), 6);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod arena;
pub mod disagreement;
#[cfg(feature = "learn")]
pub mod files;
pub mod judge;
#[cfg(feature = "learn")]
pub mod learn;
pub mod parallel;
pub mod review;
pub mod scatter;
mod shard;
mod theme;
pub mod tuning;
mod win_rate;

pub use shard::{ParseShardError, Shard};
pub use theme::Theme;
pub use win_rate::{percent, win_rate, win_rates};
