//! wuzi's faces: the commands, the terminal board, the Gomocup protocol and the studio.
//!
//! Register an evaluator of your own and call [`run`], and every command knows it by name:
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

mod args;
mod brain;
mod commands;
mod comparison;
mod draw;
mod failure;
mod output;
mod play;
mod saving;
mod studio;

use std::process::ExitCode;

use clap::Parser;
pub use wuzi_evaluators::Registry;
pub use {wuzi_board as board, wuzi_evaluators as evaluators, wuzi_lab as lab, wuzi_search as search};

/// Runs the `wuzi` command on the process's arguments, with these evaluators.
pub fn run(registry: Registry) -> ExitCode {
    failure::exit_code(commands::Cli::parse().run(&registry))
}

/// Speaks the Gomocup protocol on standard input and output, as `pbrain-wuzi` does, with these evaluators.
pub fn run_brain(registry: Registry) -> ExitCode {
    brain::main(&registry)
}
