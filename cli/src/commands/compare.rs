//! `wuzi compare`.

use wuzi_evaluators::Registry;
use wuzi_search::Player;

use crate::args::{PictureArgs, PositionArgs};
use crate::comparison::{CLASSICS, Comparison};
use crate::draw::layout;
use crate::failure::bad_input;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// An evaluator to show, with any options: rays,classes=31. Repeat it for more [default: lines, rays, points]
    #[arg(long = "eval", value_name = "EVAL", value_parser = evaluator)]
    evaluators: Vec<Player>,
    /// Show every evaluator there is, and then any given with --eval
    #[arg(long)]
    all: bool,
    /// Weights for the one evaluator given with --eval. Among several, write EVAL,weights=FILE
    #[arg(long, value_name = "FILE")]
    weights: Option<String>,
    #[command(flatten)]
    picture: PictureArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let board = args.position.board()?;
    let players = args.players(registry)?;
    let picture = args.picture.target(&args.position, &players)?;
    let comparison = Comparison::new(registry, &players, &board)?;
    if let Some(picture) = picture {
        picture.save(comparison.svg())?;
    }
    if args.json {
        return output::print_json(&comparison);
    }
    output::print(comparison.text(layout::terminal_width()))
}

impl Args {
    fn players(&self, registry: &Registry) -> anyhow::Result<Vec<Player>> {
        let given = match (&self.weights, &self.evaluators[..]) {
            (None, given) => given.to_vec(),
            (Some(file), [only]) => vec![only.clone().with_option("weights", file)],
            _ => return Err(bad_input("--weights needs one --eval; among several, write EVAL,weights=FILE")),
        };
        let names = match (self.all, given.is_empty()) {
            (true, _) => registry.names().collect(),
            (false, true) => CLASSICS.to_vec(),
            (false, false) => Vec::new(),
        };
        let mut players: Vec<Player> =
            names.iter().map(|name| Player::default().with_evaluator(name)).collect();
        for player in given {
            let player = player.load_weights()?;
            if !players.contains(&player) {
                players.push(player);
            }
        }
        Ok(players)
    }
}

fn evaluator(word: &str) -> anyhow::Result<Player> {
    let name = word.split(',').next().unwrap_or_default();
    anyhow::ensure!(!name.contains(':'), "compare does not search, so name the evaluator alone");
    anyhow::ensure!(!name.trim().is_empty(), "name an evaluator, such as points");
    Ok(word.parse()?)
}
