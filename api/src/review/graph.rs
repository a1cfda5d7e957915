//! Black's win rate, move by move, in block characters.

use wuzi_lab::review::MoveReview;

use crate::draw::style::{ACCENT, BAD, FAINT, paint};

const ROWS: usize = 8;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The width of "100% ┤".
const MARGIN: usize = 6;
const WIDEST_MOVE: usize = 3;

pub(super) fn draw(moves: &[MoveReview], width: usize) -> String {
    let columns = columns(moves, width.saturating_sub(MARGIN).max(10));
    let mut lines = Vec::new();
    for row in (0..ROWS).rev() {
        let label = match row {
            0 => "  0% ┤",
            _ if row == ROWS - 1 => "100% ┤",
            _ if row == ROWS / 2 - 1 => " 50% ┤",
            _ => "     │",
        };
        let block = |column: &Column| {
            let height = (column.last().black_win_rate * (ROWS * 8) as f64).round() as usize;
            EIGHTHS[height.saturating_sub(row * 8).min(8)]
        };
        lines.push(paint(FAINT, label) + &columns.iter().map(block).collect::<String>());
    }
    let axis: String = columns.iter().map(|column| if column.last().proved { '═' } else { '─' }).collect();
    lines.push(paint(FAINT, format!("     └{axis}")));
    lines.push(paint(FAINT, format!("{:MARGIN$}{}", "", numbers(&columns))));
    lines.push(format!("{:MARGIN$}{}", "", columns.iter().map(Column::sign).collect::<String>()));
    lines
        .iter()
        .map(|line| line.trim_end())
        .filter(|line| !line.is_empty())
        .map(|line| format!("{line}\n"))
        .collect()
}

/// A long game has several moves in a column, and a short one several columns for a move.
struct Column<'a> {
    moves: &'a [MoveReview],
    is_repeat: bool,
}

impl Column<'_> {
    fn last(&self) -> &MoveReview {
        &self.moves[self.moves.len() - 1]
    }

    fn sign(&self) -> String {
        let marks = self.moves.iter().filter(|_| !self.is_repeat).filter_map(|review| review.mark.as_ref());
        match marks.map(|mark| mark.loses_game).max() {
            Some(true) => paint(BAD, '▲'),
            Some(false) => paint(ACCENT, '?'),
            None => " ".into(),
        }
    }
}

fn columns(moves: &[MoveReview], room: usize) -> Vec<Column<'_>> {
    let repeats = (room / moves.len().max(1)).clamp(1, WIDEST_MOVE);
    let groups = moves.chunks(moves.len().div_ceil(room).max(1));
    groups.flat_map(|moves| (0..repeats).map(move |copy| Column { moves, is_repeat: copy > 0 })).collect()
}

/// The first move's number and every tenth, each starting at its column if there is room.
fn numbers(columns: &[Column]) -> String {
    let mut line = String::new();
    for (at, column) in columns.iter().enumerate().filter(|(_, column)| !column.is_repeat) {
        let number =
            column.moves.iter().map(|review| review.number).find(|number| at == 0 || number % 10 == 0);
        if let Some(number) = number.map(|number| number.to_string())
            && (at == 0 || line.len() < at && at + number.len() <= columns.len())
        {
            line = format!("{line:at$}{number}");
        }
    }
    line
}
