//! `wuzi show`.

use serde_json::json;
use wuzi_board::record::Record;
use wuzi_board::text::printable;
use wuzi_board::{Board, Cell, Color, Direction, Outcome, Rule};
use wuzi_evaluators::Registry;

use crate::args::{PictureArgs, Position, PositionArgs};
use crate::draw::style::{BAD, paint};
use crate::draw::{Diagram, layout, words};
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
    let Position { board, record, result, .. } = args.position.open_to_look()?;
    let players = players(&record);
    let diagram = Diagram::new(&board).under(record.foreign_rule());
    if let Some(picture) = picture {
        picture.save(diagram.svg(players.as_deref()))?;
    }
    if args.json {
        return output::print_json(&json!({
            "size": board.size(),
            "rule": record.foreign_rule().unwrap_or(board.rule().name()).to_lowercase(),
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
    for (color, row) in overlines(board).filter(|_| board.rule() == Rule::Standard) {
        let (count, first, last) = (row.len(), row[0], row[row.len() - 1]);
        notes.push(format!(
            "{color}'s {count} in a row, {first}-{last}, do not win: the standard rule asks for exactly five."
        ));
    }
    for (cell, _) in board.fouls().filter(|_| board.outcome().is_none()) {
        let reason = words::foul_reason(board, cell).unwrap_or_default();
        notes.push(format!("{} is forbidden to Black: {reason}.", paint(BAD, cell)));
    }
    let width = layout::terminal_width();
    notes.iter().flat_map(|note| layout::wrap(note, width)).map(|line| line + "\n").collect()
}

/// The rows of six or more.
fn overlines(board: &Board) -> impl Iterator<Item = (Color, Vec<Cell>)> {
    let lines = board.all_stones().flat_map(|stone| Direction::ALL.map(|direction| (stone, direction)));
    lines.filter_map(|((cell, color), direction)| {
        let own = |steps| board.step(cell, direction, steps).filter(|&it| board.stone(it) == Some(color));
        (own(-1).is_none() && own(5).is_some())
            .then(|| (color, Vec::from_iter((0..).map_while(own))))
            .filter(|it| it.1.len() > 5)
    })
}
