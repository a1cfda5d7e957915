//! `wuzi show`.

use std::path::PathBuf;

use serde_json::json;
use wuzi_board::record::Record;
use wuzi_board::text::printable;
use wuzi_board::{Board, Cell, Color, Outcome};
use wuzi_evaluators::Registry;
use wuzi_lab::files::Existing;

use crate::args::{Position, PositionArgs};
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
    let Position { board, record, result, .. } = args.position.open()?;
    let players = players(&record);
    let diagram = Diagram::new(&board);
    if let Some(path) = &args.svg {
        output::save(path, diagram.svg(players.as_deref()), Existing::Replace)?;
    }
    if args.json {
        return output::print_json(&json!({
            "size": board.size(),
            "rule": board.rule(),
            "moves": board.moves(),
            "to_move": board.to_move(),
            "result": result,
            "forbidden": board.fouls().map(|(cell, _)| cell).collect::<Vec<Cell>>(),
            "black": record.name(Color::Black),
            "white": record.name(Color::White),
        }));
    }
    output::print(format_args!("{diagram}{}", notes(&board, players, result)))
}

/// "Black: rays. White: points.", if the record names either.
fn players(record: &Record) -> Option<String> {
    let named = |color| Some(format!("{color}: {}.", printable(record.name(color)?)));
    Some(words::spaced(Color::ALL.into_iter().filter_map(named))).filter(|names| !names.is_empty())
}

fn notes(board: &Board, players: Option<String>, result: Option<Outcome>) -> String {
    let mut notes = Vec::from_iter(players);
    if let Some(last) = board.last_move() {
        notes.push(format!("Move {} was {last}.", board.ply()));
    }
    if let (Some(stated), None) = (result, board.outcome()) {
        notes.push(format!("The board shows no result, but the file gives one: {stated}."));
    }
    for (cell, _) in board.fouls().filter(|_| board.outcome().is_none()) {
        let reason = words::foul_reason(board, cell).unwrap_or_default();
        notes.push(format!("{} is forbidden to Black: {reason}.", paint(BAD, cell)));
    }
    let width = layout::terminal_width();
    notes.iter().flat_map(|note| layout::wrap(note, width)).map(|line| line + "\n").collect()
}
