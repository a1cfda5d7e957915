//! Moves as steps from the centre, as Gomocup's openings have them: `0,0, 1,-1, 2,-2`.

use crate::{Cell, Move, text};

/// None unless the text is nothing but numbers.
pub(super) fn numbers(text: &str) -> Option<Vec<i16>> {
    let text = text::folded(text).replace('−', "-");
    let words = text.split(|c: char| c.is_whitespace() || ",;()[]\"、".contains(c));
    let number = |word: &str| word.strip_suffix(".0").unwrap_or(word).parse().ok();
    words.filter(|word| !word.is_empty()).map(number).collect()
}

/// The moves of a text that is nothing but numbers.
pub(super) fn parse(text: &str, size: usize) -> Result<Vec<Move>, String> {
    let is_number = |text: &&str| text.trim().parse::<u16>().is_ok();
    let bracketed = text.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0)).find(is_number);
    if let Some(number) = bracketed {
        return Err(format!(
            "'({number})' may be a spreadsheet's -{number}: write it with its sign, or without brackets"
        ));
    } else if text.contains(",,") {
        return Err("an empty cell stands among the offsets".into());
    }
    let numbers =
        numbers(text).ok_or_else(|| format!("'{}' is not a list of offsets", text::excerpt(text)))?;
    let (pairs, []) = numbers.as_chunks() else {
        return Err(format!("offsets come in pairs, but there are {} numbers", numbers.len()));
    };
    let place = |offset: i16| (size / 2).checked_add_signed(offset.into());
    let stone = |(number, &[dx, dy]): (usize, &[i16; 2])| {
        let cell = place(dx).zip(place(dy)).and_then(|(x, y)| Cell::from_top(x, y, size));
        cell.map(Move::Stone)
            .ok_or_else(|| format!("move {number}: {dx},{dy} is off the {size}x{size} board"))
    };
    (1..).zip(pairs).map(stone).collect()
}
