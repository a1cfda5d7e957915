//! Matches between players, and the ratings that follow from them.
//!
//! ```
//! use wuzi_search::Registry;
//! use wuzi_lab::arena::Match;
//! use wuzi_search::Stop;
//!
//! let players = ["points:greedy".parse()?, "lines:greedy".parse()?];
//! let standings = Match::new(players).with_games(4).run(&Registry::default(), &Stop::default(), |progress| {
//!     assert_eq!(progress.planned, 4);
//! })?;
//! let score = standings.score(0, 1);
//! assert_eq!(score.wins() + score.draws() + score.losses(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod conditions;
mod contestant;
mod description;
mod entrant;
mod error;
mod game;
mod journal;
mod json;
mod names;
mod openings;
mod outside;
mod plan;
mod position;
mod referee;
mod runner;
mod saved;
mod shared;
mod standings;
mod stats;
mod swiss;
mod torn;

pub use conditions::Conditions;
pub use entrant::{Entrant, Origin};
pub use error::ArenaError;
pub use game::{Effort, Ending, Game};
pub use journal::{Merged, merge};
pub use openings::Openings;
pub use plan::Match;
pub use runner::Progress;
pub use standings::{Pairing, Standings};
pub use stats::{Elo, Score, Splits, Sprt, Verdict, performance};

/// Where a game that only rates its players is drawn. Only long draws reach so many stones, and they would take most of the time.
pub const DRAW_AT: usize = 120;
