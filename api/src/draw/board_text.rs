//! A diagram as text.
//!
//! ```text
//! renju 7x7, White to move
//!  7 . . . . . . .     X O   stones; (X) is the last move, and [X] is marked or part of the five
//!  6 . . . X . . .     #     a foul for Black
//!  5 . . . X . O .     *     a marked cell; [*] is the choice
//!  4 . X(X)# . O .     1 2   a line of moves to come
//!  3 . . . . . O .     ░▒▓█  heat
//!  2 . . . . . . .
//!  1 . . . . . . .
//!    a b c d e f g
//! ```
//!
//! Brackets take the place of spaces, so every cell stays above its column's letter.

use std::fmt;

use anstyle::Style;
use wuzi_board::Cell;

use super::style::{self, ACCENT, BAD, FAINT, GOOD, HEADING, paint};
use super::{Diagram, Heat};

#[derive(Clone, Copy, PartialEq)]
struct Brackets(char, char, Style);

const LAST_MOVE: Brackets = Brackets('(', ')', Style::new());
const MARKED: Brackets = Brackets('[', ']', ACCENT);
const WINNING: Brackets = Brackets('[', ']', GOOD);

impl Diagram<'_> {
    /// The board alone, line by line, with the column letters last.
    pub fn rows(&self) -> Vec<String> {
        let size = self.board.size();
        let width = self.line.len().to_string().len();
        let winning_row = self.winning_row();
        let cells = |y| (0..size).filter_map(move |x| Cell::new(x, y));
        let row = |y: usize| {
            let mut row = paint(FAINT, format_args!("{:2}", y + 1));
            let mut open = None;
            for cell in cells(y) {
                let (symbol, style) = self.symbol(cell, &winning_row);
                let brackets = self.brackets(cell, &winning_row);
                row += &between(open, brackets, width - symbol.chars().count());
                row += &paint(style, symbol);
                open = brackets;
            }
            row + between(open, None, 0).trim_end()
        };
        let letters: String = cells(0).map(|cell| format!(" {:>width$}", cell.column_letter())).collect();
        (0..size).rev().map(row).chain([format!("  {}", paint(FAINT, letters))]).collect()
    }

    /// The heat symbols from cold to hot, for a legend.
    pub fn heat_scale() -> String {
        (1..).zip(Heat::SYMBOLS).map(|(level, symbol)| paint(style::heat(level), symbol)).collect()
    }

    fn symbol(&self, cell: Cell, winning_row: &[Cell]) -> (String, Style) {
        let level = self.heat.map_or(0, |heat| heat.level(cell));
        let (symbol, style) = match (self.board.stone(cell), self.number_in_line(cell)) {
            (Some(color), _) if winning_row.contains(&cell) => (color.symbol(), GOOD),
            (Some(color), _) => (color.symbol(), style::stone(color)),
            (None, Some(number)) => {
                let mover = self.board.to_move();
                return (number.to_string(), style::stone(if number % 2 == 1 { mover } else { !mover }));
            }
            _ if self.is_foul(cell) => ('#', BAD),
            _ if level > 0 => (Heat::SYMBOLS[level - 1], style::heat(level)),
            _ if self.marks.contains(cell) || self.choice == Some(cell) => ('*', ACCENT),
            _ => ('.', FAINT),
        };
        (symbol.into(), style)
    }

    fn brackets(&self, cell: Cell, winning_row: &[Cell]) -> Option<Brackets> {
        if winning_row.contains(&cell) {
            Some(WINNING)
        } else if self.choice == Some(cell) || (self.marks.contains(cell) && !self.board.is_empty(cell)) {
            Some(MARKED)
        } else {
            // On a heat map the choice matters more, and neighbours cannot both keep their brackets.
            let is_beside = |choice: Cell| choice.y() == cell.y() && choice.distance(cell) == 1;
            let gives_way = self.heat.is_some() && self.choice.is_some_and(is_beside);
            (self.board.last_move() == Some(cell) && !gives_way).then_some(LAST_MOVE)
        }
    }
}

/// What stands between two cells. Neighbours with the same brackets share one pair.
fn between(left: Option<Brackets>, right: Option<Brackets>, padding: usize) -> String {
    let padding = " ".repeat(padding);
    match (left, right) {
        (Some(Brackets(_, close, style)), None) => paint(style, close) + &padding,
        (None, Some(Brackets(open, _, style))) => padding + &paint(style, open),
        _ if left == right => padding + " ",
        _ => padding + "|",
    }
}

/// The caption and the board, each line ended.
impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", paint(HEADING, self.caption()))?;
        self.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
