//! `wuzi bench`.

use std::path::PathBuf;

use wuzi_api::{Bench, Benchmark};
use wuzi_board::{DEFAULT_SIZE, Rule};
use wuzi_search::{Player, Registry, SearcherKind};

use crate::args::{PlayerArgs, read_list};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// Search these and not the built-in ones: a move list on each line, perhaps with its rule
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
    /// freestyle, standard or renju [default: each line's, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// The board's width, 5 to 22
    #[arg(long, default_value_t = DEFAULT_SIZE)]
    size: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    player: PlayerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let mut request =
        Bench::new(args.player.applied_to(Player::default().with_searcher(SearcherKind::AlphaBeta)));
    match &args.positions {
        Some(path) => request.positions = read_list(path, args.rule, args.size)?,
        None => (request.positions.rule, request.positions.size) = (args.rule, args.size),
    }
    let bar = output::progress_bar(0);
    let benchmark = request.ask(registry, &mut |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    output::answer(&benchmark?, args.json, Benchmark::text)
}
