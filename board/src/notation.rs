//! Move lists, such as `h8i9j10`.

use crate::{BoardError, Cell, text};

/// Reads a move list as people paste it: in any case or width, with any separators and move numbers.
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

/// A move list, read up to its first word that is no move.
pub(crate) struct Scanned {
    pub(crate) moves: Vec<Cell>,
    pub(crate) bad_word: Option<String>,
}

impl Scanned {
    pub(crate) fn error(&self) -> Option<BoardError> {
        Some(BoardError::NotACell(self.bad_word.clone()?).at_move(self.moves.len() + 1))
    }
}

pub(crate) fn scan(list: &str) -> Scanned {
    let list = text::folded(list);
    let mut moves = Vec::new();
    let mut rest = list.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let after_letters = rest.trim_start_matches(|c: char| !c.is_ascii_digit() && !is_separator(c));
        let after_word = after_letters.trim_start_matches(|c: char| c.is_ascii_digit());
        let word = &rest[..rest.len() - after_word.len()];
        if !is_move_number(word, after_word, moves.len()) {
            let Ok(cell) = word.parse() else {
                return Scanned { moves, bad_word: Some(text::excerpt(word)) };
            };
            moves.push(cell);
        }
        rest = after_word.trim_start_matches(is_separator);
    }
    Scanned { moves, bad_word: None }
}

/// Writes a move list with no separators.
pub fn write_moves(moves: &[Cell]) -> String {
    moves.iter().map(Cell::to_string).collect()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;:._-()[]\"'、。\u{feff}".contains(c)
}

/// A bare number counts only where it fits, so that `8,8` is refused and not read as no moves.
fn is_move_number(word: &str, after: &str, played: usize) -> bool {
    let Ok(number) = word.parse::<usize>() else { return false };
    let next = after.trim_start_matches(is_separator);
    let marked = after.starts_with(['.', ')', ':', '、']);
    let in_turn = number == played + 1 || number == played / 2 + 1;
    if next.is_empty() {
        marked && played > 0
    } else {
        next.starts_with(char::is_alphabetic) && (marked || in_turn)
    }
}
