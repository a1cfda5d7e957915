//! `wuzi review`.

mod graph;
mod text;

use wuzi_board::Board;
use wuzi_evaluators::Registry;
use wuzi_lab::review::{Review, Reviewer};

use super::solve::stop_on_interrupt;
use crate::args::{PlayerArgs, PositionArgs};
use crate::failure::bad_input;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: PositionArgs,
    /// Start at this move [default: 1, or 6 under Renju]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    from: Option<u16>,
    /// Also hold each evaluator's first choices against the search
    #[arg(long)]
    compare: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    player: PlayerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let board = args.game.board()?;
    let review = review(&args, registry, &board)?;
    if args.json {
        return output::print_json(&review);
    }
    output::print(text::describe(&board, &review))
}

fn review(args: &Args, registry: &Registry, game: &Board) -> anyhow::Result<Review> {
    let mut reviewer = Reviewer::new(args.player.player()?).with_comparison(args.compare);
    if let Some(number) = args.from {
        reviewer = reviewer.starting_at(number.into());
    }
    let bar = output::progress_bar(game.ply() as u64);
    let review = reviewer.with_stop(stop_on_interrupt()).review(registry, game, |progress| {
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(format!("move {}", progress.latest.number));
    });
    bar.finish_and_clear();
    review.map_err(|error| match error {
        wuzi_lab::review::ReviewError::StartsTooLate { .. } => {
            bad_input(format!("{error}: choose another --from"))
        }
        error => bad_input(error),
    })
}
