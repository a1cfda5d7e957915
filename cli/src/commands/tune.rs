//! `wuzi tune`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use wuzi_api::{Tune, Tuned};
use wuzi_evaluators::parse_duration;
use wuzi_search::{Player, Registry};

use crate::args::{BoardArgs, every_core, thread_count};
use crate::interrupt::stop_on_interrupt;
use crate::output;
use crate::saving::OutputGuard;

#[derive(clap::Args)]
pub struct Args {
    /// An evaluator or a weights file, perhaps with the search to tune it for: mine.toml,depth=4 [default: depth=2]
    #[arg(value_name = "EVAL")]
    evaluator: Player,
    /// Tune the margins of the pvs search instead, and write them as a player's options
    #[arg(long)]
    margins: bool,
    /// The file for the tuned weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    /// How long to tune, before the match [default: 105s]
    #[arg(long, value_parser = parse_duration)]
    time: Option<Duration>,
    /// Tune with so many games instead, for a result that repeats
    #[arg(long, value_name = "N", conflicts_with = "time")]
    games: Option<u64>,
    /// Games of the match against the old weights [default: 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    match_games: Option<u64>,
    /// Chooses the trials and their openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Games at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    concurrency: Option<NonZeroUsize>,
    #[command(flatten)]
    board: BoardArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let mut request = Tune::new(args.evaluator);
    (request.board, request.seed, request.games) = (args.board.empty()?, args.seed, args.games);
    request.margins = args.margins;
    request.time = args.time.unwrap_or(request.time);
    request.match_games = args.match_games.unwrap_or(request.match_games);
    request.threads = args.concurrency.unwrap_or_else(every_core);
    let target = OutputGuard::new(args.force).reading(request.player.files()).file(&args.out)?;

    let bar = output::progress_bar(100);
    let tuned = request.ask(registry, &stop_on_interrupt(), &mut |stage, done| {
        bar.set_message(stage.to_owned());
        bar.set_position((100.0 * done) as u64);
    });
    bar.finish_and_clear();
    let tuned = tuned?;
    target.save(&tuned.toml).and(output::answer(&tuned, args.json, Tuned::text))
}
