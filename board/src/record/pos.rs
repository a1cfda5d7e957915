//! RenLib's `.pos`: the number of moves, and then a byte for each.

use std::collections::HashSet;

use super::{Overrides, Record};
use crate::{Cell, Color, DEFAULT_SIZE, notation};

const PASS: u8 = 0xf0;

/// The format has no mark, so a file counts if all of it fits and it is no move list.
pub(super) fn read(bytes: &[u8], overrides: Overrides) -> Option<Record> {
    let (_, moves) =
        bytes.split_first().filter(|&(&count, moves)| count > 0 && usize::from(count) == moves.len())?;
    let mut seen = HashSet::new();
    let turn = |&byte: &u8| {
        let at = usize::from(byte);
        let cell = Cell::from_top(at % DEFAULT_SIZE, at / DEFAULT_SIZE, DEFAULT_SIZE);
        if byte == PASS { Some(None) } else { cell.filter(|_| seen.insert(byte)).map(Some) }
    };
    let turns: Vec<Option<Cell>> = moves.iter().map(turn).collect::<Option<_>>()?;
    let is_list = str::from_utf8(bytes).is_ok_and(|text| notation::parse_turns(text).is_ok());
    (!is_list).then(|| {
        Record::blank(overrides.size.unwrap_or(DEFAULT_SIZE), overrides.rule).with_moves(Color::Black, turns)
    })
}
