//! `wuzi survey`.

use std::num::NonZeroUsize;

use clap::value_parser;
use wuzi_api::{Survey, Surveyed};
use wuzi_search::{Player, Registry, SearcherKind};

use super::matches::show;
use crate::args::{BoardArgs, PictureArgs, every_core, thread_count};
use crate::interrupt::stop_on_interrupt;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// Your own join the built-in ones, unless you name some of those. A whole player or a level plays as it is
    #[arg(value_name = "EVAL")]
    evaluators: Vec<Player>,
    /// A searcher, by the same rule. Repeat it for more
    #[arg(long = "search", value_name = "SEARCH")]
    searchers: Vec<SearcherKind>,
    /// Nodes a move. Repeat it for more
    #[arg(long, value_name = "N", default_values_t = Survey::default().budgets, value_parser = value_parser!(u64).range(1..))]
    nodes: Vec<u64>,
    /// Games for each player
    #[arg(long, value_name = "N", default_value_t = Survey::default().games)]
    games: u64,
    /// What a move's cost is measured in. A seed does not repeat times
    #[arg(long, ignore_case = true, default_value = "nodes")]
    cost: Cost,
    /// Draws the pairs and the openings
    #[arg(long, value_name = "N", default_value_t = Survey::default().seed)]
    seed: u64,
    /// Games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    concurrency: Option<NonZeroUsize>,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    picture: PictureArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Cost {
    Nodes,
    Time,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let picture = args.picture.target(None, &args.evaluators)?;
    let mut request = Survey::default();
    (request.evaluators, request.searchers, request.budgets) = (args.evaluators, args.searchers, args.nodes);
    (request.games, request.seed, request.is_timed) = (args.games, args.seed, args.cost == Cost::Time);
    (request.board, request.threads) = (args.board.empty()?, args.concurrency.unwrap_or_else(every_core));
    let (stop, bar) = (stop_on_interrupt(), output::progress_bar(0));
    let surveyed = request.ask(registry, &stop, &mut |progress| show(&bar, progress));
    bar.finish_and_clear();
    let surveyed = surveyed?;
    let drawn =
        if stop.is_raised() { Err(anyhow::anyhow!("interrupted")) } else { picture.draw(|| surveyed.svg()) };
    output::answer(&surveyed, args.json, Surveyed::text).and(drawn)
}
