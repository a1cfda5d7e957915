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
use super::lines::lines;
use super::tree::checked_size;
use super::{NodeId, Overrides, Record, RecordError};
use crate::{Cell, Color, MIN_SIZE, Rule, say, text};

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
            if text::folded(line).split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1) {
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
        to_record(&text::folded(&words), !caption.is_empty(), &rows, overrides)
    };
    blocks(text).map(read_block).collect()
}

fn to_record(
    words: &str,
    has_caption: bool,
    rows: &[Row],
    overrides: Overrides,
) -> Result<Record, RecordError> {
    let mut stones = stones(rows)?;
    let size = overrides.size.unwrap_or(rows.len());
    if let Some((cell, _)) = stones.iter().find(|(cell, _)| cell.x().max(cell.y()) >= size) {
        return Err(RecordError::at_line(rows[0].line, format!("{cell} is off the {size}x{size} board")));
    }
    let in_chinese =
        [("连珠", Rule::Renju), ("連珠", Rule::Renju), ("有禁", Rule::Renju), ("无禁", Rule::Freestyle)];
    let names = Rule::ALL.iter().map(|&rule| (rule.name(), rule)).chain(in_chinese);
    let rule = first_said(words, names.map(|(name, rule)| (name.to_owned(), rule)));
    let mut record = Record::blank(size, overrides.rule.or(rule));

    // Loose stones cannot show that a foul ended the game, so that move is played.
    let foul = words.split_once(" is a foul").and_then(|(before, _)| before.rsplit(' ').next()?.parse().ok());
    if let Some(foul) = foul.filter(|&cell| stones.contains(&(cell, Color::Black))) {
        stones.retain(|&(cell, _)| cell != foul);
        record.set_up(stones.into_iter(), Color::Black);
        record.push_move(NodeId::ROOT, Color::Black, foul);
        return Ok(record);
    }
    let after_last_move = rows.iter().find_map(|row| row.last_mover).map(|color| !color);
    let black_stones = stones.iter().filter(|(_, color)| *color == Color::Black).count();
    let by_count = if 2 * black_stones == stones.len() + 1 { Color::White } else { Color::Black };
    let said = first_said(words, Color::ALL.into_iter().flat_map(turn_phrases)).or(after_last_move);
    record.set_up(stones.into_iter(), said.unwrap_or(by_count));
    if said.is_none() && has_caption {
        record
            .warn(say!("the caption does not say whose turn it is, so {side}'s is assumed", side = by_count));
    }
    Ok(record)
}

/// The ways to say whose turn it is, where `_` is a name of this colour.
fn turn_phrases(color: Color) -> impl Iterator<Item = (String, Color)> {
    const PHRASES: [&str; 19] = [
        "_ to move",
        "_ to play",
        "_ to win",
        "_ moves",
        "_ plays",
        "_ first",
        "_'s turn",
        "_'s move",
        "turn: _",
        "to move: _",
        "to play: _",
        "next: _",
        "_先",
        "_走",
        "_番",
        "_行棋",
        "轮到_",
        "輪到_",
        "该_",
    ];
    let names = match color {
        Color::Black => ["black", "x", "●", "黑", "黑方", "黑棋", "黒"].as_slice(),
        Color::White => &["white", "o", "○", "白", "白方", "白棋"],
    };
    let turns = names.iter().flat_map(move |name| PHRASES.map(|phrase| (phrase.replace('_', name), color)));
    turns.chain([(format!("{} has won", names[0]), !color)])
}

/// The meaning of whichever phrase comes first, as whole words.
fn first_said<T>(words: &str, phrases: impl Iterator<Item = (String, T)>) -> Option<T> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let find = |phrase: &str| {
        let is_whole = |&at: &usize| {
            !words[..at].ends_with(is_letter) && !words[at + phrase.len()..].starts_with(is_letter)
        };
        words.match_indices(phrase).map(|(at, _)| at).find(is_whole)
    };
    let found = phrases.filter_map(|(phrase, meaning)| Some((find(&phrase)?, meaning)));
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
