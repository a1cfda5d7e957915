//! Cells and colours as SGF spells them. Records keep their properties in this spelling.

use crate::{Cell, Color, Move};

/// Two letters, the column and then the row from the top.
pub(super) fn write(cell: Cell, size: usize) -> String {
    [cell.x(), cell.y_from_top(size)].iter().map(|&at| char::from(b'a' + at as u8)).collect()
}

pub(super) fn parse(text: &str, size: usize) -> Option<Cell> {
    let place = |letter: u8| letter.to_ascii_lowercase().checked_sub(b'a').map(usize::from);
    let &[x, y] = text.trim().as_bytes() else { return None };
    Cell::from_top(place(x)?, place(y)?, size)
}

/// One point, or a rectangle by two corners, as in `aa:cc`.
pub(super) fn parse_area(text: &str, size: usize) -> Option<impl Iterator<Item = Cell>> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let (from, to) = (parse(from, size)?, parse(to, size)?);
    let span = |a: usize, b: usize| a.min(b)..=a.max(b);
    Some(
        span(from.y(), to.y()).flat_map(move |y| span(from.x(), to.x()).filter_map(move |x| Cell::new(x, y))),
    )
}

/// From 20x20 up, `tt` is a cell.
pub(super) fn parse_move(text: &str, size: usize) -> Option<Move> {
    let is_pass = || ["", "pass", "tt", "--"].iter().any(|word| text.trim().eq_ignore_ascii_case(word));
    parse(text, size).map(Move::Stone).or_else(|| is_pass().then_some(Move::Pass))
}

/// The property of a move, and the value of `PL`.
pub(super) fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

pub(super) fn parse_color(text: &str) -> Option<Color> {
    match text.trim().chars().next()? {
        'B' | 'b' | '1' => Some(Color::Black),
        'W' | 'w' | '2' => Some(Color::White),
        _ => None,
    }
}
