//! `wuzi weights`.

use std::path::PathBuf;

use wuzi_api::Weights;
use wuzi_evaluators::Score;
use wuzi_search::{Player, Registry};

use crate::args::with_weights;
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  wuzi weights points > mine.toml\n  wuzi play --eval mine.toml")]
pub struct Args {
    /// The evaluator, with any options: lines, rays, rays,classes=31, points
    #[arg(value_name = "EVAL")]
    evaluator: Player,
    /// Check this file, and print its weights in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Change one weight, as in open_three=500. Repeat it for more
    #[arg(long, value_name = "NAME=N", value_parser = change)]
    set: Vec<(String, Score)>,
}

fn change(text: &str) -> Result<(String, Score), &'static str> {
    let change =
        text.split_once('=').and_then(|(name, value)| Some((name.trim().into(), value.trim().parse().ok()?)));
    change.ok_or("write a name, = and a whole number")
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let mut request = Weights::new(with_weights(args.evaluator, args.weights.as_deref()));
    request.changes = args.set;
    output::print(request.ask(registry)?)
}
