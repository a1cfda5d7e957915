//! `wuzi disagree`.

use wuzi_api::{Disagree, Disagreements};
use wuzi_search::{Player, Registry};

use crate::args::{AnswerArgs, BoardArgs, PictureArgs, evaluator};
use crate::interrupt::stop_on_interrupt;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// Evaluators or weights files. With just one, its blind spots are found
    #[arg(required = true, value_name = "EVAL", value_parser = evaluator)]
    evaluators: Vec<Player>,
    /// How many positions to find
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=100))]
    count: u8,
    /// The same seed finds the same positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    answer: AnswerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let _language = args.answer.speak();
    let mut request = Disagree::new(args.evaluators);
    (request.board, request.count, request.seed) = (args.board.empty()?, args.count.into(), args.seed);
    let (picture, bar) =
        (args.picture.target(None, &request.players)?, output::progress_bar(args.count.into()));
    let found = request.ask(registry, &stop_on_interrupt(), &mut |count| bar.set_position(count as u64));
    bar.finish_and_clear();
    let found = found?;
    picture.draw(|| found.svg()).and(output::answer(&found, args.answer.json, Disagreements::text))
}
