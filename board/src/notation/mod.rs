//! Move lists, such as `h8i9j10`.

mod scan;
pub(crate) mod words;

pub(crate) use scan::{Scanned, scan};

use crate::{BoardError, Cell};

/// Reads a move list as people paste it: in any case or width, with any separators and move numbers.
///
/// A label before a colon and an aside in brackets are not played.
///
/// ```
/// use wuzi_board::notation::{parse_moves, write_moves};
///
/// assert_eq!(write_moves(&parse_moves("1. H8 i9， 2. Ｊ１０")?), "h8i9j10");
/// # Ok::<(), wuzi_board::BoardError>(())
/// ```
pub fn parse_moves(list: &str) -> Result<Vec<Cell>, BoardError> {
    let scanned = scan(list);
    scanned.error().map_or(Ok(scanned.moves), Err)
}

/// Writes a move list with no separators.
pub fn write_moves(moves: &[Cell]) -> String {
    moves.iter().map(Cell::to_string).collect()
}
