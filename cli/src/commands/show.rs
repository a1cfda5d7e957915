//! `wuzi show`.

use wuzi_api::{Position, Show};
use wuzi_search::Registry;

use crate::args::{AnswerArgs, PictureArgs, PositionArgs};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    answer: AnswerArgs,
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let _language = args.answer.speak();
    let picture = args.picture.target(&args.position, None)?;
    let position = Show::new(args.position.open_to_look()?).ask();
    picture.draw(|| position.svg()).and(output::answer(&position, args.answer.json, Position::text))
}
