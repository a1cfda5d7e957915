//! Boards drawn as text, as `wuzi show` prints them or as people type them.
//!
//! ```text
//! renju 5x5, White to move
//!  5 . . . . .
//!  4 . . O . .
//!  3 . X(X). .
//!  2 . . . . .
//!  1 . . . . .
//!    a b c d e
//! ```

use super::limits::Budget;
use super::read::lines;
use super::tree::checked_size;
use super::{NodeId, Overrides, Record, RecordError};
use crate::{Cell, Color, MIN_SIZE, Rule, text};

struct Row {
    line: usize,
    label: Option<usize>,
    cells: Vec<Option<Color>>,
    /// The colour of a stone in round brackets, which was the last move.
    last_mover: Option<Color>,
}

impl Row {
    /// Reads cells up to the first character that is none.
    fn parse(line: usize, text: &str) -> Option<Row> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let label = text[..text.len() - rest.len()].parse().ok();
        let mut row = Row { line, label, cells: Vec::new(), last_mover: None };
        let (mut previous, mut symbols) = (' ', 0);
        for c in rest.chars().map(text::fold) {
            let stone = match c {
                'x' | '●' | '×' => Some(Color::Black),
                'o' | '○' => Some(Color::White),
                _ => None,
            };
            match c {
                _ if stone.is_some() || ".+*#·░▒▓█".contains(c) => {
                    row.cells.push(stone);
                    row.last_mover = row.last_mover.or(stone.filter(|_| previous == '('));
                    symbols += 1;
                }
                // A number marks an empty cell as a move to come, but `o1` is a cell's name.
                '0'..='9' if previous.is_alphabetic() => return None,
                '0'..='9' => row.cells.extend((!previous.is_ascii_digit()).then_some(None)),
                _ if c.is_whitespace() || "()[]|".contains(c) => {}
                _ => break,
            }
            previous = c;
        }
        let ends_in_label =
            label.is_some_and(|label| rest.split_whitespace().last() == Some(&label.to_string()));
        let is_row = row.cells.len() >= MIN_SIZE && (symbols > 0 || (label.is_some() && !ends_in_label));
        is_row.then_some(row)
    }
}

/// Runs of rows, each with the line above it.
fn blocks(text: &str) -> impl Iterator<Item = (&str, Vec<Row>)> {
    let mut lines = lines(text).map(|(number, line)| (line, Row::parse(number, line))).peekable();
    let blocks = std::iter::from_fn(move || {
        lines.peek()?;
        let mut caption = "";
        while let Some((line, _)) = lines.next_if(|(_, row)| row.is_none()) {
            // Column letters or a border can stand between the caption and the board.
            if line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic)) {
                caption = line;
            }
        }
        let rows = std::iter::from_fn(|| lines.next_if(|(_, row)| row.is_some())?.1);
        Some((caption, rows.take(1000).collect::<Vec<Row>>()))
    });
    blocks.filter(|(_, rows)| rows.len() >= 3)
}

pub(super) fn is_diagram(text: &str) -> bool {
    // Rows of nothing but numbers are offsets.
    text.contains(['.', '+', '·', 'x', 'X', '●', '×', '．']) && blocks(text).next().is_some()
}

pub(super) fn read(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let is_alone = blocks(text).nth(1).is_none();
    let mut budget = Budget::default();
    let read_block = |(caption, rows): (&str, Vec<Row>)| {
        budget.spend_game()?;
        budget.spend_items(rows.len() * rows.len())?;
        let words = if is_alone { format!("{caption}\n{text}") } else { caption.to_owned() };
        to_record(&text::folded(&words), &rows, overrides)
    };
    blocks(text).map(read_block).collect()
}

fn to_record(words: &str, rows: &[Row], overrides: Overrides) -> Result<Record, RecordError> {
    let mut stones = stones(rows)?;
    let size = overrides.size.unwrap_or(rows.len());
    if let Some((cell, _)) = stones.iter().find(|(cell, _)| cell.x().max(cell.y()) >= size) {
        return Err(RecordError::at_line(rows[0].line, format!("{cell} is off the {size}x{size} board")));
    }
    let rule = first_said(words, Rule::ALL.iter().map(|&rule| (rule.name().to_owned(), rule)));
    let mut record = Record::blank(size, overrides.rule.or(rule));

    // Loose stones cannot show that a foul ended the game, so that move is played.
    let foul = words.split_once(" is a foul").and_then(|(before, _)| before.rsplit(' ').next()?.parse().ok());
    if let Some(foul) = foul.filter(|&cell| stones.contains(&(cell, Color::Black))) {
        stones.retain(|&(cell, _)| cell != foul);
        record.set_up(stones.into_iter(), Color::Black);
        record.push_move(NodeId::ROOT, Color::Black, foul);
        return Ok(record);
    }
    let phrases = Color::ALL.into_iter().flat_map(|color| {
        let name = color.to_string().to_lowercase();
        let turns = ["to move", "to play", "to win"].map(|phrase| (format!("{name} {phrase}"), color));
        turns.into_iter().chain([(format!("{name} has won"), !color)])
    });
    let after_last_move = rows.iter().find_map(|row| row.last_mover).map(|color| !color);
    let black_stones = stones.iter().filter(|(_, color)| *color == Color::Black).count();
    let by_count = if 2 * black_stones == stones.len() + 1 { Color::White } else { Color::Black };
    record.set_up(stones.into_iter(), first_said(words, phrases).or(after_last_move).unwrap_or(by_count));
    Ok(record)
}

/// The meaning of whichever phrase comes first.
fn first_said<T>(words: &str, phrases: impl Iterator<Item = (String, T)>) -> Option<T> {
    let found = phrases.filter_map(|(phrase, meaning)| Some((words.find(&phrase)?, meaning)));
    found.min_by_key(|&(at, _)| at).map(|(_, meaning)| meaning)
}

fn stones(rows: &[Row]) -> Result<Vec<(Cell, Color)>, RecordError> {
    let size = rows.len();
    let counts_downwards = rows[0].label == Some(1);
    // Row numbers may stand on both sides, and the right one then reads as one more empty cell.
    let is_labelled_twice =
        rows[0].cells.len() == size + 1 && rows[0].label.is_some_and(|it| it == size || it == 1);
    let mut stones = Vec::new();
    for (from_top, row) in rows.iter().enumerate() {
        let width = row.cells.len() - usize::from(is_labelled_twice && row.cells.last() == Some(&None));
        if width != size {
            let cause = format!("this row has {width} cells, but the diagram has {size} rows");
            return Err(RecordError::at_line(row.line, cause));
        }
        checked_size(size).map_err(|error| RecordError::at_line(row.line, error))?;
        let y = if counts_downwards { from_top } else { size - 1 - from_top };
        stones.extend(row.cells.iter().enumerate().filter_map(|(x, &stone)| Cell::new(x, y).zip(stone)));
    }
    Ok(stones)
}
