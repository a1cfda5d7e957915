//! Move lists, such as `h8i9j10`.

mod scan;
pub(crate) mod words;

pub(crate) use scan::{Scanned, scan};

use std::fmt::Display;

use crate::{BoardError, Cell, Move};

/// Reads a move list as people paste it: in any case or width, with any separators and move numbers.
///
/// A pass is `pass` or `--`. A label before a colon and an aside in brackets are not played.
///
/// ```
/// use wuzi_board::notation::{parse_turns, write_moves};
///
/// assert_eq!(write_moves(&parse_turns("1. H8 --， 2. Ｊ１０")?), "h8passj10");
/// # Ok::<(), wuzi_board::BoardError>(())
/// ```
pub fn parse_turns(list: &str) -> Result<Vec<Move>, BoardError> {
    let scanned = scan(list);
    scanned.error().map_or(Ok(scanned.moves), Err)
}

/// The same for a list in which every move must be a stone.
pub fn parse_moves(list: &str) -> Result<Vec<Cell>, BoardError> {
    let stone = |(number, turn): (usize, Move)| {
        turn.cell().ok_or_else(|| BoardError::NotACell(turn.to_string()).at_move(number))
    };
    (1..).zip(parse_turns(list)?).map(stone).collect()
}

/// Writes a move list with no separators.
pub fn write_moves(moves: &[impl Display]) -> String {
    moves.iter().map(ToString::to_string).collect()
}
