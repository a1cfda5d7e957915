//! `wuzi compare`.

use std::path::PathBuf;

use wuzi_api::{Compare, Comparison};
use wuzi_search::{Player, Registry};

use crate::args::{AnswerArgs, PictureArgs, PositionArgs, evaluator, with_weights};
use crate::failure::bad_input;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// An evaluator to show, with any options (rays,classes=31), or a weights file. Repeat it for more [default: lines, rays, points]
    #[arg(long = "eval", value_name = "EVAL", value_parser = evaluator)]
    evaluators: Vec<Player>,
    /// Show every evaluator there is, and then any given with --eval
    #[arg(long)]
    all: bool,
    /// Weights for the one evaluator given with --eval. Among several, write EVAL,weights=FILE
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Search behind each choice, and say who is right
    #[arg(long)]
    judge: bool,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    answer: AnswerArgs,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let _language = args.answer.speak();
    let mut request = Compare::new(args.position.board()?, args.players(registry)?);
    request.judge = args.judge;
    let picture = args.picture.target(&args.position, &request.players)?;
    let comparison = request.ask(registry)?;
    picture.draw(|| comparison.svg()).and(output::answer(&comparison, args.answer.json, Comparison::text))
}

impl Args {
    fn players(&self, registry: &Registry) -> anyhow::Result<Vec<Player>> {
        if self.weights.is_some() && self.evaluators.len() != 1 {
            return Err(bad_input("--weights needs one --eval; among several, write EVAL,weights=FILE"));
        }
        let names = registry.names().filter(|_| self.all);
        let mut players: Vec<Player> = names.map(|name| Player::default().with_evaluator(name)).collect();
        for player in &self.evaluators {
            let player = with_weights(player.clone(), self.weights.as_deref());
            if !players.contains(&player) {
                players.push(player);
            }
        }
        Ok(players)
    }
}
