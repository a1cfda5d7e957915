//! All of wuzi in one crate: the libraries, and the faces that people use.
//!
//! Register an evaluator or a [searcher](search::Searcher) of your own and call [`run`], and every command knows it by name:
//!
//! ```no_run
//! use wuzi::board::Board;
//! use wuzi::evaluators::{Evaluator, Score, ScoredMove};
//!
//! struct Central;
//!
//! impl Evaluator for Central {
//!     fn evaluate(&mut self, _: &Board) -> Score {
//!         0
//!     }
//!
//!     fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
//!         moves.iter_mut().for_each(|it| it.score = -(it.cell.distance(board.center()) as Score));
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     let mut registry = wuzi::Registry::default();
//!     registry.register("central", "likes the middle", |_| Ok(Central));
//!     wuzi::run(registry)
//! }
//! ```
//!
//! With `default-features = false` there are no faces, and far less to build. The trait, the searchers and
//! matches remain:
//!
//! ```
//! use wuzi::lab::arena::Match;
//!
//! let plan = Match::new(["points:greedy".parse()?, "lines:greedy".parse()?]).with_games(2);
//! assert_eq!(plan.run(&wuzi::Registry::default(), &Default::default(), |_| {})?.games(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "faces")]
mod args;
#[cfg(feature = "faces")]
mod brain;
#[cfg(feature = "faces")]
mod commands;
#[cfg(feature = "faces")]
mod failure;
#[cfg(feature = "faces")]
mod grade;
#[cfg(feature = "faces")]
mod help;
#[cfg(feature = "faces")]
mod interrupt;
#[cfg(feature = "faces")]
mod output;
#[cfg(feature = "faces")]
mod play;
#[cfg(feature = "faces")]
mod plots;
#[cfg(feature = "faces")]
mod practice;
#[cfg(feature = "faces")]
mod saving;

#[cfg(feature = "faces")]
pub use wuzi_api as api;
pub use wuzi_board as board;
pub use wuzi_evaluators as evaluators;
pub use wuzi_lab as lab;
pub use wuzi_search as search;
pub use wuzi_search::Registry;

/// Runs the `wuzi` command on the process's arguments, with these evaluators and searchers.
#[cfg(feature = "faces")]
pub fn run(registry: Registry) -> std::process::ExitCode {
    run_with(&registry, std::env::args_os().collect()).into()
}

/// The same on these arguments, of which the first is the program's name.
#[cfg(feature = "faces")]
pub fn run_with(registry: &Registry, arguments: Vec<std::ffi::OsString>) -> u8 {
    let registry = &registry.clone().with_files(true).with_warnings(output::warn_once);
    failure::exit_status(match &arguments[..] {
        [_, word] if word == grade::worker::ARGUMENT => grade::worker::work(registry),
        _ => help::parse::<commands::Cli>(registry, arguments).run(registry),
    })
}

/// Speaks the Gomocup protocol on standard input and output, as `pbrain-wuzi` does, with these evaluators and searchers.
#[cfg(feature = "faces")]
pub fn run_brain(registry: Registry) -> std::process::ExitCode {
    brain::main(&registry)
}
