//! A board as a program prints its array: 0 is empty, 1 Black, and 2 or -1 White, the top row first.

use crate::{MIN_SIZE, text};

/// The same text with its boards as [diagrams](super::diagram), if it holds any.
pub(super) fn as_diagram(text: &str) -> Option<String> {
    let holds_all_rows = |line: &str| line.matches(']').count() >= MIN_SIZE;
    let lines = text.lines().flat_map(|line| line.split(move |c| c == ']' && holds_all_rows(line)));
    let rows = lines.clone().filter_map(row).filter(|row| !counts(row));
    let is_labelled = counts(&Vec::from_iter(rows.clone().take(MIN_SIZE).map(|row| row[0])));
    let first = usize::from(is_labelled);

    let (mut count, mut width, mut may_be_offsets) = (0, 0, true);
    for row in rows {
        row[first..].iter().try_for_each(|&number| symbol(number).map(drop))?;
        // An opening's offsets come in pairs, and name no cell twice.
        let (pairs, odd) = row[first..].as_chunks::<2>();
        may_be_offsets &= odd.is_empty() && (1..pairs.len()).all(|at| !pairs[..at].contains(&pairs[at]));
        (count, width) = (count + 1, row.len() - first);
    }
    if count < MIN_SIZE - 1 || may_be_offsets {
        return None;
    }
    let (mut diagram, mut drawn) = (String::new(), 0);
    for line in lines {
        match row(line) {
            Some(ruler) if counts(&ruler) => {}
            Some(row) => {
                diagram.extend(row[first..].iter().filter_map(|&number| symbol(number)));
                drawn += 1;
                // Blank lines do not part two diagrams.
                diagram += if drawn % width == 0 && count % width == 0 { "\n-" } else { "" };
            }
            None => diagram += line,
        }
        diagram.push('\n');
    }
    Some(diagram)
}

/// The numbers of a line that has enough for a board, and nothing else but what NumPy puts around them.
fn row(line: &str) -> Option<Vec<i8>> {
    let line = text::folded(line);
    let line = line.rsplit('[').next()?.split("dtype").next()?;
    let words =
        line.split(|c: char| c.is_whitespace() || ",;](){}|\"'".contains(c)).filter(|it| !it.is_empty());
    let number = |word: &str| word.strip_suffix(".0").unwrap_or(word).trim_end_matches('.').parse().ok();
    words.map(number).collect::<Option<Vec<_>>>().filter(|row| row.len() >= MIN_SIZE)
}

/// Whether these number rows or columns.
fn counts(numbers: &[i8]) -> bool {
    let steps_by = |step: i8| numbers.windows(2).all(|pair| pair[0].wrapping_add(step) == pair[1]);
    numbers.len() >= MIN_SIZE && (steps_by(1) || steps_by(-1))
}

fn symbol(number: i8) -> Option<char> {
    match number {
        0 => Some('.'),
        1 => Some('X'),
        2 | -1 => Some('O'),
        _ => None,
    }
}
