//! Search that is written as in a textbook, on an abstract [`Game`]. The same code runs on a typed tree and on a board.
//!
//! A Python searcher is an [`Algorithm`]. The game records what it does, so it can be [checked](check) and traced.
//!
//! ```
//! use wuzi_search::generic::{Algorithm, Answer, Failure, Game, Textbook, check};
//!
//! struct Minimax;
//!
//! impl Algorithm for Minimax {
//!     fn search(&mut self, game: &mut Game, depth: u32) -> Result<Answer, Failure> {
//!         if depth == 0 || game.is_over() {
//!             return Ok((game.evaluate().into(), None));
//!         }
//!         let mut best = (f64::NEG_INFINITY, None);
//!         for action in game.moves() {
//!             game.push(action)?;
//!             let value = -self.search(game, depth - 1)?.0;
//!             game.pop()?;
//!             best = if value > best.0 { (value, Some(action)) } else { best };
//!         }
//!         Ok(best)
//!     }
//! }
//!
//! assert!(check(&mut Minimax, Textbook::Minimax).fault.is_none());
//! assert_eq!(check(&mut Minimax, Textbook::AlphaBeta).fault.unwrap().position.to_string(), "(1 (0 0))");
//! ```

mod algorithm;
mod cases;
mod cause;
mod conformance;
mod contrast;
mod game;
mod model;
mod run;
mod searcher;
mod shrink;

pub use algorithm::{Algorithm, Answer, Failure};
pub use cases::Case;
pub use conformance::{Fault, Findings, MoveOrdering, check};
pub use contrast::{Contrast, ContrastNode, Outcome};
pub use game::{Action, Game, Misuse};
pub use model::Textbook;
pub use run::Property;
pub(crate) use searcher::{MakeAlgorithm, entry, stand_in};
