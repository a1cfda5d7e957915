//! `wuzi eval`.

use std::path::PathBuf;

use wuzi_api::{Eval, Explanation};
use wuzi_board::Cell;
use wuzi_search::{Player, Registry};

use crate::args::{AnswerArgs, PictureArgs, PositionArgs, with_weights};
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wuzi eval h8h9i8 --eval lines\n  wuzi eval h8h9i8 --move j8")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Explain the score of playing here, not that of the position
    #[arg(long = "move", value_name = "CELL")]
    cell: Option<Cell>,
    /// The evaluator, with any options: lines, rays,classes=31
    #[arg(long, value_name = "EVAL", default_value = "points")]
    eval: Player,
    /// Use these weights, from `wuzi weights` or `wuzi train`
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    answer: AnswerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let _language = args.answer.speak();
    let mut request = Eval::new(args.position.board()?, with_weights(args.eval, args.weights.as_deref()));
    request.cell = args.cell;
    let picture = args.picture.target(&args.position, [&request.player])?;
    let explanation = request.ask(registry)?;
    picture.draw(|| explanation.svg()).and(output::answer(&explanation, args.answer.json, Explanation::text))
}
