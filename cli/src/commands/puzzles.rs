//! `wuzi puzzles`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use wuzi_api::puzzles::{Made, Puzzles, Theme};
use wuzi_search::Registry;

use crate::args::{AnswerArgs, GamesArgs, every_core, thread_count};
use crate::failure::bad_input;
use crate::interrupt::stop_on_interrupt;
use crate::output;
use crate::practice::{self, Logbook, Supply};
use crate::saving::OutputGuard;

#[derive(clap::Args)]
#[command(
    after_help = "With --out or --json it makes puzzles. Without them you solve them, here in the terminal."
)]
pub struct Args {
    #[command(flatten)]
    games: GamesArgs,
    /// So many puzzles [default: all; ten of wuzi's own]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    count: Option<u16>,
    /// Only four-three, vcf, vct, foul-trap or only-defence
    #[arg(long, value_parser = theme)]
    theme: Option<Theme>,
    /// Make new puzzles from wuzi's own games. The same seed gives the same ones
    #[arg(long, value_name = "N", conflicts_with = "sources")]
    seed: Option<u64>,
    /// Write the puzzles as SGF
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "out")]
    force: bool,
    /// Keep your tries in this file [default: on a terminal, one in your data folder]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["out", "json"])]
    log: Option<PathBuf>,
    /// Games to work on at a time [default: one on each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    concurrency: Option<NonZeroUsize>,
    #[command(flatten)]
    answer: AnswerArgs,
}

fn theme(word: &str) -> Result<Theme, String> {
    serde_json::from_value(word.trim().to_lowercase().into())
        .map_err(|_| "it is four-three, vcf, vct, foul-trap or only-defence".into())
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let _language = args.answer.speak();
    let (read, has_games) = (args.games.open()?, !args.games.is_empty());
    if !has_games && args.games.name.is_some() {
        return Err(bad_input("--name needs the files of that player's games"));
    }
    let target = args
        .out
        .as_deref()
        .map(|path| OutputGuard::new(args.force).reading(read.files).sgf(path))
        .transpose()?;
    let mut request = Puzzles::new(has_games.then_some(read.games));
    (request.count, request.theme, request.skipped) = (args.count.map(usize::from), args.theme, read.skipped);
    (request.board, request.seed) =
        (args.games.choice.empty_board(args.theme == Some(Theme::FoulTrap))?, args.seed.unwrap_or(1));
    (request.name, request.threads) = (args.games.name.clone(), args.concurrency.unwrap_or_else(every_core));
    if target.is_some() || args.answer.json {
        let made = make(request, true)?;
        let saved = target.filter(|_| !made.puzzles.is_empty()).map_or(Ok(()), |it| it.save(made.sgf()?));
        return saved.and(output::answer(&made, args.answer.json, Made::text));
    } else if args.games.reads_standard_input() {
        return Err(bad_input("standard input is needed for your moves: give a file, or add --out"));
    }
    let (logbook, count) = (Logbook::open(args.log)?, request.count);
    let supply = match Supply::built_in(&request) {
        _ if has_games => Supply::games(request)?,
        Some(supply) if args.seed.is_none() => supply,
        _ => Supply::made(make(request, false)?),
    };
    practice::run(supply, logbook, count)
}

/// Ctrl-C keeps the puzzles so far, if there is somewhere to keep them.
fn make(request: Puzzles, keeps: bool) -> anyhow::Result<Made> {
    let (bar, stop) = (output::progress_bar(0), if keeps { stop_on_interrupt() } else { Default::default() });
    let wanted = request.count;
    let made = request.ask(&stop, &mut |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    let made = made?;
    if stop.is_raised() || wanted.is_some_and(|wanted| made.puzzles.len() < wanted) {
        output::warn(format_args!(
            "{} {} puzzles",
            if stop.is_raised() { "stopped after" } else { "found only" },
            made.puzzles.len()
        ));
    }
    Ok(made)
}
