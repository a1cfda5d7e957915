//! `wuzi weights`.

use std::path::PathBuf;

use wuzi_board::Board;
use wuzi_evaluators::{Evaluator, Registry};
use wuzi_search::Player;

use crate::failure::bad_input;
use crate::output;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  wuzi weights points > mine.toml\n  wuzi play --eval points --weights mine.toml"
)]
pub struct Args {
    /// The evaluator, with any options: lines, rays, rays,classes=31, points
    #[arg(value_name = "EVAL")]
    evaluator: Player,
    /// Check this file, and print its weights in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let player = match args.weights {
        Some(file) => args.evaluator.with_option("weights", file.display()),
        None => args.evaluator,
    };
    let player = player.load_weights()?;
    let board = Board::default();
    let Some(weights) = player.evaluator_for(registry, &board)?.weights() else {
        let has_weights =
            |name: &&str| registry.evaluator_for(name, &board).is_ok_and(|it| it.weights().is_some());
        let others = registry.names().filter(has_weights).collect::<Vec<_>>().join(", ");
        return Err(bad_input(format!(
            "{} has no weights to edit by hand: choose from {others}",
            player.evaluator()
        )));
    };
    output::print(weights)
}
