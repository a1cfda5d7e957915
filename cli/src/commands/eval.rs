//! `wuzi eval`.

use std::path::PathBuf;

use serde_json::json;
use wuzi_board::{Board, Cell};
use wuzi_evaluators::{Evaluator, Registry, Score, Subject, Term};
use wuzi_search::Player;

use crate::args::{PictureArgs, PositionArgs};
use crate::draw::style::{FAINT, HEADING, paint};
use crate::draw::{Diagram, layout, words};
use crate::failure::bad_input;
use crate::output::{self, grouped};

/// A term lists this many of its cells; `--json` has them all.
const CELLS_SHOWN: usize = 6;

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
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let board = args.position.board()?;
    if let Some(cell) = args.cell {
        check_playable(&board, cell)?;
    }
    let player = match args.weights {
        Some(file) => args.eval.with_option("weights", file.display()),
        None => args.eval,
    };
    let player = player.load_weights()?;
    let picture = args.picture.target(&args.position, [&player])?;
    let mut evaluator = player.evaluator_for(registry, &board)?;
    let (score, terms) = match args.cell {
        Some(cell) => (evaluator.score_move(&board, cell), evaluator.explain(&board, Subject::Move(cell))),
        None => (evaluator.evaluate(&board), evaluator.explain(&board, Subject::Position)),
    };

    // A move's terms name a few stones, but a position's between them name most of the board.
    let largest = terms.iter().rev().max_by_key(|term| term.value.unsigned_abs());
    let (marked, legend): (Vec<&Term>, _) = match args.cell {
        Some(_) => (terms.iter().collect(), "[*] the move; [ ] the cells behind its score\n"),
        None => (largest.into_iter().collect(), "[ ] the cells of the largest term\n"),
    };
    let marks = marked.into_iter().flat_map(|term| term.cells.iter().copied());
    let marks: Vec<Cell> = marks.filter(|&cell| Some(cell) != args.cell && board.contains(cell)).collect();
    let diagram = Diagram::new(&board).with_choice(args.cell).with_marks(marks.iter().copied());
    if let Some(picture) = picture {
        picture.save(diagram.svg(None))?;
    }
    let name = player.evaluator();
    if args.json {
        return output::print_json(
            &json!({ "evaluator": name, "move": args.cell, "score": score, "terms": terms }),
        );
    }
    let subject = args.cell.map_or("the position".into(), |cell| cell.to_string());
    let heading = format!("{name} scores {subject} at {} for {}", grouped(score), board.to_move());
    let legend = if marks.is_empty() { "" } else { legend };
    output::print(format_args!(
        "{diagram}{}\n{}\n{}",
        paint(FAINT, legend),
        paint(HEADING, heading),
        table(&terms)
    ))
}

fn check_playable(board: &Board, cell: Cell) -> anyhow::Result<()> {
    board.clone().play(cell)?;
    match words::foul_reason(board, cell).filter(|_| board.is_forbidden(cell)) {
        Some(reason) => Err(bad_input(format!("{cell} is forbidden to Black: {reason}"))),
        None => Ok(()),
    }
}

/// A row for each term: its value, its name, count times weight, and as many of its cells as fit.
fn table(terms: &[Term]) -> String {
    if terms.is_empty() {
        return "  Nothing here counts for either side.\n".into();
    }
    let right_aligned = |texts: Vec<String>| {
        let width = texts.iter().map(|text| layout::width(text)).max().unwrap_or(0);
        texts.iter().map(|text| format!("{text:>width$}")).collect::<Vec<_>>()
    };
    let product = |term: &Term| match (term.count, term.weight) {
        (Some(count), Some(weight)) => format!("{count} × {}", grouped(weight)),
        _ => String::new(),
    };
    let mut columns = vec![
        right_aligned(terms.iter().map(|term| format!("  {}", signed(term.value))).collect()),
        terms.iter().map(|term| term.name.clone()).collect(),
    ];
    if terms.iter().any(|term| term.count.is_some()) {
        columns.push(right_aligned(terms.iter().map(product).collect()));
    }
    let used = layout::side_by_side(&columns, 2).lines().map(layout::width).max().unwrap_or(0);
    let room = layout::terminal_width().saturating_sub(used + 2);
    columns.push(terms.iter().map(|term| paint(FAINT, some_cells(&term.cells, room))).collect());
    layout::side_by_side(&columns, 2)
}

fn signed(value: Score) -> String {
    format!("{}{}", if value > 0 { "+" } else { "" }, grouped(value))
}

fn some_cells(cells: &[Cell], room: usize) -> String {
    let first = |shown: usize| match cells.len() - shown {
        0 => words::spaced(cells),
        more => format!("{} and {more} more", words::spaced(&cells[..shown])),
    };
    (1..=cells.len().min(CELLS_SHOWN)).rev().map(first).find(|text| text.len() <= room).unwrap_or_default()
}
