//! `wuzi review`.

use std::path::{Path, PathBuf};

use wuzi_api::{Error, Review, Reviewed};
use wuzi_board::record::Format;
use wuzi_lab::review::ReviewError;
use wuzi_search::Registry;

use crate::args::{AnswerArgs, PlayerArgs, PositionArgs};
use crate::failure::bad_input;
use crate::interrupt::stop_on_interrupt;
use crate::output;
use crate::saving::{OutputGuard, Target};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: PositionArgs,
    /// Start at this move [default: the first after a prescribed opening; else 1, or 6 under Renju]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    from: Option<u16>,
    /// Also hold each evaluator's first choices against the search
    #[arg(long)]
    compare: bool,
    /// Write the game as SGF, with the review as comments and variations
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
    let mut request = Review::new(args.game.open()?, args.player.player());
    (request.from, request.compare) = (args.from.map(usize::from), args.compare);
    let guard = OutputGuard::new(args.force).reading(args.game.file()).reading(request.player.files());
    let target = args.out.as_deref().map(|path| target(path, guard)).transpose()?;
    let reviewed = review(request, registry)?;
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

fn target(path: &Path, mut guard: OutputGuard) -> anyhow::Result<Target> {
    let format = path.extension().and_then(|ending| Format::from_extension(ending.to_str()?));
    if format.is_some_and(|format| format != Format::Sgf) {
        return Err(bad_input(format!(
            "{}: a review is written as SGF, so end the name in .sgf",
            path.display()
        )));
    }
    guard.file(path)
}

fn review(request: Review, registry: &Registry) -> anyhow::Result<Reviewed> {
    let bar = output::progress_bar(request.game.board.ply() as u64);
    let reviewed = request.ask(registry, &stop_on_interrupt(), &mut |progress| {
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(format!("move {}", progress.latest.number));
    });
    bar.finish_and_clear();
    reviewed.map_err(|error| match error {
        Error::Review(ReviewError::StartsTooLate { .. }) => {
            bad_input(format!("{error}: choose another --from"))
        }
        error => error.into(),
    })
}
