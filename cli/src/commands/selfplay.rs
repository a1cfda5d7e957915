//! `wuzi selfplay`: games to train on.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use wuzi_lab::Shard;
use wuzi_lab::learn::SelfPlay;
use wuzi_search::Registry;

use crate::args::{BoardArgs, PlayerArgs, every_core};
use crate::output::{self, grouped};

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the games. Run the same command again to go on where it stopped
    #[arg(long, value_name = "FOLDER", default_value = "data")]
    out: PathBuf,
    /// Games to play, over all shards
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    games: u32,
    #[command(flatten)]
    board: BoardArgs,
    /// Games at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = crate::args::thread_count)]
    concurrency: Option<NonZeroUsize>,
    /// Play only part I of N, on one of several machines
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    player: PlayerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let player = args.player.player();
    let seed = player.options().clone().number("seed", 0..=u64::MAX)?;
    let mut run = SelfPlay::new(player);
    (run.rule, run.size, run.games) = (args.board.rule_under(None), args.board.size, args.games as usize);
    run.seed = seed.unwrap_or(run.seed);
    run.concurrency = args.concurrency.unwrap_or_else(every_core);
    run.shard = args.shard.unwrap_or_default();

    let bar = output::progress_bar(run.own_games() as u64);
    let played = run.run(registry, &args.out, |played| {
        bar.set_position(played.games as u64);
        bar.set_message(format!("{} positions", grouped(played.positions as u64)));
    });
    bar.finish_and_clear();
    let played = played?;
    if args.json {
        return output::print_json(&played);
    }
    let [games, positions, resumed] =
        [played.games, played.positions, played.resumed].map(|count| grouped(count as u64));
    let aside = if played.resumed > 0 { format!(" ({resumed} were there already)") } else { String::new() };
    output::print(format_args!("{games} games{aside} with {positions} positions in {}\n", args.out.display()))
}
