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
    let list: String = list.chars().map(text::fold).collect();
    let mut moves = Vec::new();
    let mut rest = list.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let after_letters = rest.trim_start_matches(|c: char| !c.is_ascii_digit() && !is_separator(c));
        let after_word = after_letters.trim_start_matches(|c: char| c.is_ascii_digit());
        let word = &rest[..rest.len() - after_word.len()];
        if !is_move_number(word, after_word, moves.len()) {
            moves.push(word.parse().map_err(|error: BoardError| error.at_move(moves.len() + 1))?);
        }
        rest = after_word.trim_start_matches(is_separator);
    }
    Ok(moves)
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
