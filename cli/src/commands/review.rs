//! `wuzi review`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use wuzi_api::{AllReviewed, Error, Review, Reviewed, Reviews};
use wuzi_lab::review::ReviewError;
use wuzi_search::Registry;

use crate::args::{AnswerArgs, Games, GamesArgs, PlayerArgs, every_core, thread_count};
use crate::failure::bad_input;
use crate::interrupt::stop_on_interrupt;
use crate::output;
use crate::saving::{OutputGuard, Target};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: GamesArgs,
    /// Start at this move [default: the first after a prescribed opening; else 1, or 6 under Renju]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    from: Option<u16>,
    /// Also hold each evaluator's first choices against the search
    #[arg(long)]
    compare: bool,
    /// Games to review at a time [default: one on each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    concurrency: Option<NonZeroUsize>,
    /// Write the games as SGF, with the review as comments and variations
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    answer: AnswerArgs,
    #[command(flatten)]
    player: PlayerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let _language = args.answer.speak();
    if args.games.is_empty() {
        return Err(bad_input("there are no moves to review: give a game file, a folder or a move list"));
    }
    let Games { games, skipped, files } = args.games.open()?;
    let player = args.player.player();
    let mut guard = OutputGuard::new(args.force).reading(files).reading(player.files());
    let target = args.out.as_deref().map(|path| guard.sgf(path)).transpose()?;
    if let ([game], true, None) = (&games[..], args.games.is_one_file(), &args.games.name) {
        let game = game
            .replay()
            .map_err(|error| bad_input(format!("{}: {error}: --rule judges it by another", game.source)))?;
        return one(&args, Review::new(game, player), target, registry);
    }
    let mut request = Reviews::new(games, player);
    (request.from, request.compare, request.name) =
        (args.from.map(usize::from), args.compare, args.games.name);
    (request.threads, request.skipped) = (args.concurrency.unwrap_or_else(every_core), skipped);
    let bar = output::progress_bar(0);
    let reviewed = request.ask(registry, &stop_on_interrupt(), &mut |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    let reviewed = reviewed?;
    if !reviewed.complete {
        output::warn(format_args!("stopped after {} games", reviewed.games.len()));
    }
    let saved = target.filter(|_| !reviewed.games.is_empty()).map_or(Ok(()), |it| it.save(reviewed.sgf()));
    saved.and(output::answer(&reviewed, args.answer.json, AllReviewed::text))
}

fn one(args: &Args, mut request: Review, target: Option<Target>, registry: &Registry) -> anyhow::Result<()> {
    (request.from, request.compare) = (args.from.map(usize::from), args.compare);
    let bar = output::progress_bar(request.game.board.ply() as u64);
    let reviewed = request.ask(registry, &stop_on_interrupt(), &mut |progress| {
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(format!("move {}", progress.latest.number));
    });
    bar.finish_and_clear();
    let reviewed = reviewed.map_err(|error| match error {
        Error::Review(ReviewError::StartsTooLate { .. }) => {
            bad_input(format!("{error}: choose another --from"))
        }
        error => error.into(),
    })?;
    if !reviewed.review.complete {
        let unwritten = if target.is_some() { ", and no file was written" } else { "" };
        output::warn(format_args!("stopped after the last {} moves{unwritten}", reviewed.review.moves.len()));
    }
    let saved = target.filter(|_| reviewed.review.complete).map_or(Ok(()), |it| it.save(reviewed.sgf()));
    saved.and(output::answer(&reviewed, args.answer.json, Reviewed::text))?;
    // Last of all, where it cannot be overlooked.
    reviewed
        .rule_notice
        .filter(|_| args.answer.json || reviewed.renju_differs)
        .into_iter()
        .for_each(output::warn);
    Ok(())
}
