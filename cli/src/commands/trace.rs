//! `wuzi trace`.

use wuzi_api::{Savings, SavingsTable, Trace, Traced};
use wuzi_search::generic::Textbook;
use wuzi_search::trace::{Side, Tree, View};
use wuzi_search::{Registry, Stop};

use crate::args::{AnswerArgs, PictureArgs, PlayerArgs, PositionArgs};
use crate::failure::bad_input;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Search a typed tree and no position, as in '((3 17)(2 12))'
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["position", "rule", "size", "ply", "game", "encoding", "savings"])]
    tree: Option<Tree>,
    /// Who moves first in the typed tree [default: max]
    #[arg(long, ignore_case = true)]
    root: Option<Root>,
    /// Show every number as MAX's, or as that of the side to move
    #[arg(long, ignore_case = true, default_value = "minimax", conflicts_with = "savings")]
    view: Numbers,
    /// Show as many whole plies as fit in this many nodes [default: 200; 60 with --svg]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000), conflicts_with = "savings")]
    max_nodes: Option<u32>,
    /// What to hold a search of your own against: minimax or alphabeta [default: the one that it is more like]
    #[arg(long = "as", value_name = "SEARCH", conflicts_with = "savings")]
    textbook: Option<Textbook>,
    /// Count the nodes needed as each speed-up is switched on in turn [default depth: 4]
    #[arg(long)]
    savings: bool,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    answer: AnswerArgs,
    #[command(flatten)]
    player: PlayerArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Root {
    Max,
    Min,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Numbers {
    Minimax,
    Negamax,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let _language = args.answer.speak();
    let (player, stop) = (args.player.player(), Stop::default());
    let picture = args.picture.target(&args.position, [&player])?;
    let root = if args.root == Some(Root::Min) { Side::Min } else { Side::Max };
    let mut request = match args.tree {
        Some(tree) => Trace::tree(tree, root, &player)?,
        None if root == Side::Min => {
            return Err(bad_input("--root min needs --tree: on a board, MAX is the side to move"));
        }
        None if args.savings => {
            let table = Savings::new(args.position.board()?, player).ask(registry, &stop)?;
            return picture.draw(|| table.svg()).and(output::answer(
                &table,
                args.answer.json,
                SavingsTable::text,
            ));
        }
        None => Trace::position(args.position.board()?, player),
    };
    request.view = if args.view == Numbers::Negamax { View::Negamax } else { View::Minimax };
    request.textbook = args.textbook;
    let default_nodes = if picture.is_wanted() { Trace::NODES_IN_A_PICTURE } else { request.max_nodes };
    request.max_nodes = args.max_nodes.map_or(default_nodes, |nodes| nodes as usize);
    let traced = request.ask(registry, &stop)?;
    picture.draw(|| traced.svg()).and(output::answer(&traced, args.answer.json, Traced::text))
}
