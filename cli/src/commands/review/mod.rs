//! `wuzi review`.

mod annotate;
mod graph;
mod story;
mod text;

use std::path::{Path, PathBuf};

use serde::Serialize;
use wuzi_board::record::Format;
use wuzi_evaluators::Registry;
use wuzi_lab::review::{Review, ReviewError, Reviewer};
use wuzi_search::Player;

use super::solve::stop_on_interrupt;
use crate::args::{PlayerArgs, Position, PositionArgs, weights_file};
use crate::failure::bad_input;
use crate::output;
use crate::saving::{Gate, Target};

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
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    player: PlayerArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    rule_assumed: bool,
    prescribed: usize,
    ending: Option<String>,
    #[serde(flatten)]
    review: &'a Review,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let game = args.game.open()?;
    let player = args.player.player()?;
    let gate = Gate::new(args.force).reading(args.game.file()).reading(weights_file(&player));
    let target = args.out.as_deref().map(|path| target(path, gate)).transpose()?;
    let review = review(&args, player, registry, &game)?;
    if !review.complete {
        let unwritten = if target.is_some() { ", and no file was written" } else { "" };
        output::warn(format_args!("stopped after the last {} moves{unwritten}", review.moves.len()));
    } else if let Some(target) = target {
        target.save(annotate::annotated(&game, &review))?;
    }
    if args.json {
        text::rule_notice(&game.record).into_iter().for_each(output::warn);
        let (prescribed, ending) = (story::prescribed_moves(&game), story::ending(&game));
        return output::print_json(&Json {
            rule_assumed: !game.record.rule_is_stated(),
            prescribed,
            ending,
            review: &review,
        });
    }
    if review.moves.is_empty() { Ok(()) } else { output::print(text::describe(&game, &review)) }
}

fn target(path: &Path, mut gate: Gate) -> anyhow::Result<Target> {
    let format = path.extension().and_then(|ending| Format::from_extension(ending.to_str()?));
    if format.is_some_and(|format| format != Format::Sgf) {
        return Err(bad_input(format!(
            "{}: a review is written as SGF, so end the name in .sgf",
            path.display()
        )));
    }
    gate.file(path)
}

fn review(args: &Args, player: Player, registry: &Registry, game: &Position) -> anyhow::Result<Review> {
    let after_opening = Some(story::prescribed_moves(game) + 1).filter(|&number| number > 1);
    let from = args.from.map(usize::from).or(after_opening);
    let reviewer =
        from.into_iter().fold(Reviewer::new(player).with_comparison(args.compare), Reviewer::starting_at);
    let bar = output::progress_bar(game.board.ply() as u64);
    let review = reviewer.with_stop(stop_on_interrupt()).review(registry, &game.board, |progress| {
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(format!("move {}", progress.latest.number));
    });
    bar.finish_and_clear();
    review.map_err(|error| match error {
        ReviewError::StartsTooLate { .. } => bad_input(format!("{error}: choose another --from")),
        error => bad_input(error),
    })
}
