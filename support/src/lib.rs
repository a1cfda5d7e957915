//! What wuzi's crates share that is not Gomoku: a player's word, options, durations and a file envelope.
//!
//! Programs use these through `wuzi_evaluators` and `wuzi_search`, which re-export them.
//!
//! ```
//! use wuzi_support::Options;
//!
//! let mut options: Options = "classes=31,time=1.5s".parse()?;
//! assert_eq!(options.number("classes", 20..=31)?, Some(31));
//! assert!(options.finish("mine").is_err(), "nobody asked for the time");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod duration;
mod error;
mod helpers;
mod number;
mod options;
#[doc(hidden)]
pub mod sealed;
mod searcher_kind;
mod word;

pub use duration::parse_duration;
pub use error::SetupError;
#[doc(hidden)]
pub use number::{grouped, signed};
pub use options::Options;
pub use searcher_kind::SearcherKind;
#[doc(hidden)]
pub use word::Word;
