//! `wuzi weights`.

use std::path::PathBuf;

use wuzi_api::Weights;
use wuzi_evaluators::Registry;
use wuzi_search::Player;

use crate::args::with_weights;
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
    output::print(Weights::new(with_weights(args.evaluator, args.weights.as_deref())?).ask(registry)?)
}
