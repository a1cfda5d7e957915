//! `wuzi show`.

use wuzi_api::{Position, Show};
use wuzi_evaluators::Registry;

use crate::args::{PictureArgs, PositionArgs};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    picture: PictureArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let picture = args.picture.target(&args.position, None)?;
    let position = Show::new(args.position.open_to_look()?).ask();
    picture.draw(|| position.svg())?;
    output::answer(&position, args.json, Position::text)
}
