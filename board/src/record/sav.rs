//! Yixin-Board's `.sav`: height, width and the number of moves, and then a row and a column for each.

use super::lines::lines;
use super::{Overrides, Record, RecordError, info};
use crate::{Cell, Color, MAX_SIZE, say, text};

/// Three lines of a number each start no other format.
pub(super) fn is_sav(text: &str) -> bool {
    let mut numbers = lines(text).map_while(|(_, line)| line.trim().parse::<usize>().ok());
    numbers.nth(2).is_some()
}

pub(super) fn read(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let mut rows = lines(text).map(|(number, line)| (number, line.trim()));
    let [(first, height), (_, width), (_, promised)] = [(); 3].map(|()| rows.next().unwrap_or_default());
    let size =
        info::parse_size(&format!("{width}x{height}")).map_err(|cause| RecordError::at_line(first, cause))?;
    let cell = |(number, line): (usize, &str)| {
        let (row, column) = line.split_once(char::is_whitespace).unwrap_or_default();
        let place = row.parse().ok().zip(column.trim().parse().ok());
        place.and_then(|(row, column)| Cell::from_top(column, row, size)).ok_or_else(|| {
            let cause = say!(
                "'{line}' is no row and column from 0 to {last}",
                line = text::excerpt(line),
                last = size - 1
            );
            RecordError::at_line(number, cause)
        })
    };
    let turns = rows.take(MAX_SIZE * MAX_SIZE).map(cell).collect::<Result<Vec<_>, _>>()?;
    let mut game = Record::blank(overrides.size.unwrap_or(size), overrides.rule);
    if promised.parse() != Ok(turns.len()) {
        game.warn(say!(
            "the file promises {promised} moves, and holds {found}",
            promised,
            found = turns.len()
        ));
    }
    Ok(vec![game.with_moves(Color::Black, turns)])
}
