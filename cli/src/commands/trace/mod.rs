//! `wuzi trace`.

mod labels;
mod picture;
mod savings;
mod text;

use wuzi_board::Board;
use wuzi_evaluators::Registry;
use wuzi_search::trace::{Side, Trace, Tracer, Tree, View};
use wuzi_search::{Player, SearcherKind};

use crate::args::{PictureArgs, PlayerArgs, PositionArgs};
use crate::failure::bad_input;
use crate::output;
use crate::saving::Target;

/// More nodes than this make a picture too wide to read.
const NODES_IN_A_PICTURE: u32 = 60;
const NODES_IN_TEXT: u32 = 200;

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
    /// Count the nodes needed as each speed-up is switched on in turn [default depth: 4]
    #[arg(long)]
    savings: bool,
    #[command(flatten)]
    picture: PictureArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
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

/// What was searched.
enum Subject<'a> {
    Tree(&'a Tree),
    Position(&'a Board, &'a Player),
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let player =
        Tracer::traced(&args.player.applied_to(Player::default().with_searcher(SearcherKind::AlphaBeta))?);
    let picture = args.picture.target(&args.position, [&player])?;
    let usual_nodes = if picture.is_some() { NODES_IN_A_PICTURE } else { NODES_IN_TEXT };
    let tracer = Tracer::default()
        .with_view(if args.view == Numbers::Negamax { View::Negamax } else { View::Minimax })
        .with_max_nodes(args.max_nodes.unwrap_or(usual_nodes) as usize);

    if let Some(tree) = &args.tree {
        let root = if args.root == Some(Root::Min) { Side::Min } else { Side::Max };
        let trace = tracer.tree(tree, root, prunes_a_tree(&player)?).map_err(bad_input)?;
        return show(&args, picture, &trace, &Subject::Tree(tree));
    }
    if args.root == Some(Root::Min) {
        return Err(bad_input("--root min needs --tree: on a board, MAX is the side to move"));
    }
    let board = args.position.board()?;
    if args.savings {
        let table = tracer.savings(registry, &player, &board).map_err(bad_input)?;
        save(picture, || savings::svg(&table, &player))?;
        return if args.json {
            output::print_json(&table)
        } else {
            output::print(savings::text(&table, &player))
        };
    }
    let trace = tracer.position(registry, &player, &board).map_err(bad_input)?;
    show(&args, picture, &trace, &Subject::Position(&board, &player))
}

/// A typed tree has no evaluator, depth or width, so the searcher is all that may be chosen.
fn prunes_a_tree(player: &Player) -> anyhow::Result<bool> {
    const DONE_ANYWAY: [(&str, &str); 4] =
        [("kill", "off"), ("hash", "0"), ("extend", "off"), ("threads", "1")];
    let evaluator = (player.evaluator() != "points").then_some(("eval", ""));
    if let Some((key, _)) = player.options().iter().find(|option| !DONE_ANYWAY.contains(option)).or(evaluator)
    {
        return Err(bad_input(format!("'{key}' does not apply to a typed tree, which takes only --search")));
    }
    match player.searcher() {
        SearcherKind::AlphaBeta => Ok(true),
        SearcherKind::Minimax => Ok(false),
        other => Err(bad_input(format!("{other} cannot search a typed tree: choose minimax or alphabeta"))),
    }
}

fn show(args: &Args, target: Option<Target>, trace: &Trace, subject: &Subject) -> anyhow::Result<()> {
    save(target, || picture::svg(trace, subject))?;
    if args.json { output::print_json(trace) } else { output::print(text::text(trace, subject)) }
}

fn save(target: Option<Target>, draw: impl FnOnce() -> String) -> anyhow::Result<()> {
    target.map_or(Ok(()), |target| target.save(draw()))
}
