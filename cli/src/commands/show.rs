//! `wuzi show`.

use std::path::PathBuf;

use serde_json::json;
use wuzi_board::{Board, Cell};
use wuzi_evaluators::Registry;
use wuzi_lab::files::Existing;

use crate::args::PositionArgs;
use crate::draw::style::{BAD, paint};
use crate::draw::{Diagram, layout, words};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Also draw the board to this file, replacing it
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, _: &Registry) -> anyhow::Result<()> {
    let board = args.position.board()?;
    let diagram = Diagram::new(&board);
    if let Some(path) = &args.svg {
        output::save(path, diagram.svg(None), Existing::Replace)?;
    }
    if args.json {
        return output::print_json(&json!({
            "size": board.size(),
            "rule": board.rule(),
            "moves": board.moves(),
            "to_move": board.to_move(),
            "result": board.outcome(),
            "forbidden": board.fouls().map(|(cell, _)| cell).collect::<Vec<Cell>>(),
            "black": null,
            "white": null,
        }));
    }
    output::print(format_args!("{diagram}{}", notes(&board)))
}

fn notes(board: &Board) -> String {
    let mut notes = Vec::new();
    if let Some(last) = board.last_move() {
        notes.push(format!("Move {} was {last}.", board.ply()));
    }
    for (cell, _) in board.fouls() {
        let reason = words::foul_reason(board, cell).unwrap_or_default();
        notes.push(format!("{} is forbidden to Black: {reason}.", paint(BAD, cell)));
    }
    let width = layout::terminal_width();
    notes.iter().flat_map(|note| layout::wrap(note, width)).map(|line| line + "\n").collect()
}
