//! An evaluator's whole opinion as text that reads well in a diff.

use wuzi_board::{Board, Cell, Rule};

use super::Lookup;
use super::trial::legal_moves;
use crate::{Evaluator, ScoredMove, SetupError, Subject, Term};

/// A term lists this many of its cells.
const CELLS_SHOWN: usize = 8;

const POSITIONS: [(&str, Rule, usize, &str); 12] = [
    ("first stone", Rule::Freestyle, 15, "h8"),
    ("quiet opening", Rule::Freestyle, 15, "h8i9i7g9"),
    ("open three to block", Rule::Freestyle, 15, "h8h9i8i9j8"),
    ("rush four or block", Rule::Freestyle, 15, "e8d8f8i9g8j10h7a15i7o15"),
    ("split five", Rule::Freestyle, 15, "f8f10g8g10i8h10j8e6"),
    ("five to block", Rule::Freestyle, 15, "h8g8i8h9j8i10k8"),
    ("four-three", Rule::Freestyle, 15, "e8d8f8e6g8g11h7j10h6l5"),
    ("double three", Rule::Freestyle, 15, "f8e6g8j11h7k9h6e11"),
    ("double three is a foul", Rule::Renju, 15, "f8e6g8j11h7k9h6e11"),
    ("overline is no five", Rule::Standard, 15, "e8e9f8f10g8h9i8j7j8k10"),
    ("corner of a wide board", Rule::Freestyle, 20, "t20s19s20r18r20q20t19t18"),
    ("crowded small board", Rule::Freestyle, 7, "d4c3d3d5c4e4b4c6b7e3e5f3g2c5"),
];

/// A dozen positions that between them show the main shapes, the edges and every rule.
pub fn named_positions() -> impl Iterator<Item = (&'static str, Board)> {
    POSITIONS.into_iter().map(|(name, rule, size, moves)| {
        (name, Board::from_text(size, rule, moves).expect("the moves are legal"))
    })
}

/// For each of the [`named_positions`]: the board with every move's score in its cell, and the
/// explanations of the position and of the best move. Options may follow the name: `points,weights=mine.toml`.
pub fn snapshot(registry: &impl Lookup, name: &str) -> Result<String, SetupError> {
    let mut text = String::new();
    for (title, board) in named_positions() {
        let mut evaluator = registry.look_up(name, &board)?;
        let mut moves: Vec<ScoredMove> = legal_moves(&board).map(ScoredMove::from).collect();
        evaluator.score_moves(&board, &mut moves);

        let (rule, mover) = (board.rule(), board.to_move());
        text += &format!("== {title}: {rule}, {mover} to move\n\n{}\n", heat_map(&board, &moves));
        text += &format!("position: {}\n", evaluator.evaluate(&board));
        text.extend(evaluator.explain(&board, Subject::Position).iter().map(row));
        if let Some(best) = moves.iter().rev().max_by_key(|it| it.score) {
            text += &format!("best move {}: {}\n", best.cell, best.score);
            text.extend(evaluator.explain(&board, Subject::Move(best.cell)).iter().map(row));
        }
        text += "\n";
    }
    Ok(text)
}

/// Stones are `(X)` and `(O)`, a foul is `foul`, and a score of 0 is a dot.
fn heat_map(board: &Board, moves: &[ScoredMove]) -> String {
    let label = |cell: Cell| match (board.stone(cell), moves.iter().find(|it| it.cell == cell)) {
        (Some(color), _) => format!("({})", color.symbol()),
        (None, None) => "foul".into(),
        (None, Some(it)) if it.score == 0 => ".".into(),
        (None, Some(it)) => it.score.to_string(),
    };
    let row = |y| (0..board.size()).filter_map(move |x| Cell::new(x, y));
    // A fixed width, so that one changed score changes one line.
    let padded = |label: String| format!(" {label:>6}");
    let mut text = String::new();
    for y in (0..board.size()).rev() {
        text += &format!("{:2}{}\n", y + 1, row(y).map(label).map(padded).collect::<String>());
    }
    let letters: String = row(0).map(|cell| padded(cell.column_letter().into())).collect();
    format!("{text}  {letters}\n")
}

fn row(term: &Term) -> String {
    let mut text = format!("{:+9}  {}", term.value, term.name);
    if let Some((count, weight)) = term.count.zip(term.weight) {
        text += &format!(" = {count} x {weight}");
    }
    text.extend(term.drawings.iter().map(|drawing| format!("  ({drawing})")));
    if !term.cells.is_empty() {
        let cells: Vec<String> = term.cells.iter().take(CELLS_SHOWN).map(Cell::to_string).collect();
        let more = if term.cells.len() > CELLS_SHOWN { " ..." } else { "" };
        text += &format!("  [{}{more}]", cells.join(" "));
    }
    text.extend(term.working.iter().map(|working| format!("\n{:11}{working}", "")));
    text + "\n"
}
