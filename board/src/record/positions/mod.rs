//! Lists of positions: the one reader behind snapshots, suites, openings and books.

mod offsets;
mod row;

use std::fmt;

use super::decode::decode;
use super::limits::Budget;
use super::lines::{
    have_row_numbers, is_header, is_title, lines_without_remarks, split_number, spreadsheet_error,
};
use super::read::{detect, read_binary, read_text};
use super::tree::checked_size;
use super::{Format, GameFile, Overrides, Record, RecordError, psq};
use crate::notation::{parse_moves, parse_turns, scan};
use crate::{Board, Cell, Color, Rule, say, text};
use row::{Heading, Row};

/// More would bury the answer.
const MOST_WARNINGS: usize = 10;

/// What a list holds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Positions {
    /// In the file's order.
    pub entries: Vec<Entry>,
    /// What the reader had to guess or skip.
    pub warnings: Vec<String>,
}

/// One line of a list, or one game of a game file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Where it stands.
    pub place: Place,
    /// What stands before a colon.
    pub name: Option<String>,
    /// The position is at the end of its main line.
    pub game: Record,
    /// The legal moves after a `=`.
    pub answers: Vec<Cell>,
}

/// A place in a file, from 1. It prints as `line 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In a list.
    Line(usize),
    /// In a game file.
    Game(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Place::Line(number) => say!("line {number}", number),
            Place::Game(number) => say!("game {number}", number),
        })
    }
}

/// Reads a position from each line, or from each game of a game file.
///
/// A line is `name: moves rule 20x20 = answers`, of which only the moves are needed. They are a move list, or
/// offsets from the centre. `size` is for what states none, and a `rule` wins over any that is stated.
///
/// ```
/// use wuzi_board::record::read_positions;
///
/// let list = read_positions(b"three: h8i9j10\ta note\r\n\r\n0,0, 1,-1, 2,-2,\r\n", 15, None)?;
/// let keys = Vec::from_iter(list.entries.iter().map(|it| it.game.main_line().board().key()));
/// assert_eq!((list.entries[0].name.as_deref(), keys[0]), (Some("three"), keys[1]));
/// # Ok::<(), wuzi_board::record::RecordError>(())
/// ```
pub fn read_positions(bytes: &[u8], size: usize, rule: Option<Rule>) -> Result<Positions, RecordError> {
    let overrides = Overrides { default_size: Some(checked_size(size)?), ..Overrides::new(None, rule) };
    if let Some(file) = read_binary(bytes, overrides)? {
        return Ok(Positions::of_games(file));
    }
    let file = decode(bytes, None)?;
    let as_games = || read_text(&file, overrides).map(Positions::of_games);
    match detect(&file.text)?.0 {
        Format::MoveList if is_one_numbered_game(&file.text) => as_games(),
        Format::MoveList | Format::Offsets => Positions::of_lines(&file.text, size, rule),
        // A list with a point on some line looks like one of these.
        Format::Psq | Format::Rec if !is_points(&file.text) => Positions::of_lines(&file.text, size, rule),
        _ => as_games(),
    }
}

/// The same for a match: the boards from which its games start, and the warnings.
pub fn read_openings(
    bytes: &[u8],
    size: usize,
    rule: Rule,
) -> Result<(Vec<Board>, Vec<String>), RecordError> {
    let mut list = read_positions(bytes, size, Some(rule))?;
    let named = |entry: &Entry| {
        (entry.game.rule_is_stated() && entry.game.rule() != rule).then(|| (entry.place, entry.game.rule()))
    };
    let as_written = read_positions(bytes, size, None).unwrap_or_default();
    if let Some((place, other)) = as_written.entries.iter().find_map(named) {
        list.warn(say!("{place} is for {other}, and is played under {rule}", place, other, rule));
    }
    let mut boards = Vec::new();
    for Entry { place, game, .. } in &list.entries {
        let board = game.main_line().into_board();
        let refuse = |cause| Err(RecordError::At { place: *place, cause });
        if let Some(outcome) = board.outcome() {
            return refuse(format!("the game is over ({outcome})"));
        } else if board.size() != size {
            return refuse(format!("it is for {0}x{0}, and the match is on {size}x{size}", board.size()));
        } else if board.stone_count() > 0 {
            boards.push(board);
        }
    }
    if boards.is_empty() { Err(RecordError::Empty) } else { Ok((boards, list.warnings)) }
}

impl Positions {
    fn of_games(file: GameFile) -> Positions {
        let (mut list, is_alone) = (Positions::default(), file.games().len() == 1);
        for (place, game) in (1..).map(Place::Game).zip(file.into_games()) {
            let lead = if is_alone { String::new() } else { format!("{place}: ") };
            game.warnings().iter().for_each(|warning| list.warn(warning.clone()));
            if let Some(fault) = game.main_line().fault() {
                list.warn(lead + &say!("{fault}; the game stops before it", fault));
            }
            list.entries.push(Entry { place, name: None, game, answers: Vec::new() });
        }
        list
    }

    fn of_lines(text: &str, size: usize, rule: Option<Rule>) -> Result<Positions, RecordError> {
        let (mut list, mut budget) = (Positions::default(), Budget::default());
        let (mut has_offsets, mut has_negatives) = (false, false);
        for (number, row) in rows(text) {
            let Some(row) = row else {
                list.warn(say!("line {number} holds no move, and is taken for a title", number));
                continue;
            };
            let offsets = offsets::numbers(&row.moves).unwrap_or_default();
            has_offsets |= !offsets.is_empty();
            has_negatives |= offsets.iter().any(|&offset| offset < 0);
            if let Some(note) = row.doubtful.as_deref().map(text::excerpt) {
                list.warn(say!(
                    "line {number}: '{note}' is taken for a note, and is not played",
                    number,
                    note
                ));
            }
            let entry =
                entry(number, row, size, rule).map_err(|cause| RecordError::at_line(number, cause))?;
            budget.spend_game()?;
            budget.spend_items(entry.game.nodes().len())?;
            list.entries.push(entry);
        }
        if has_offsets && !has_negatives {
            list.warn(say!("the numbers are read as offsets from the centre, though none is negative: if they count from a corner, write the cells as in h8"));
        }
        Ok(list)
    }

    fn warn(&mut self, warning: String) {
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

fn entry(number: usize, row: Row, size: usize, rule: Option<Rule>) -> Result<Entry, String> {
    let (size, rule) = (row.size.unwrap_or(size), rule.or(row.rule));
    let moves = match spreadsheet_error(&row.moves) {
        Some(error) => return Err(format!("'{error}' is a spreadsheet's error, not a move")),
        None if offsets::numbers(&row.moves).is_some() => offsets::parse(&row.moves, size)?,
        None => parse_turns(&row.moves).map_err(|error| error.to_string())?,
    };
    let board =
        Board::new(size, rule.unwrap_or_default()).and_then(|board| board.after(moves.iter().copied()));
    let board = board.map_err(|error| error.to_string())?;
    let answers = parse_moves(&row.answers).map_err(|error| error.to_string())?;
    if let Some(cell) = answers.iter().find(|&&cell| !board.is_legal(cell)) {
        return Err(format!("the answer {cell} in '{}' is no legal move", text::excerpt(row.answers.trim())));
    }
    let game = Record::blank(size, rule).with_moves(Color::Black, moves);
    Ok(Entry { place: Place::Line(number), name: row.name, game, answers })
}

/// Each line that counts, by its number. None is a title or a header, which may stand above the first position.
fn rows(text: &str) -> impl Iterator<Item = (usize, Option<Row>)> {
    let is_heading = |line: &str| is_header(line) || is_title(line) && !Row::read(line, &[]).moves.is_empty();
    let lines = lines_without_remarks(text);
    let body = lines.clone().skip_while(move |(_, line)| is_heading(line));
    let start = body.clone().next().map_or(0, |(number, _)| number);
    let header = lines.clone().take_while(|&(number, _)| number < start).last().map(|(_, line)| line);
    let headings = header.map(row::headings).unwrap_or_default();

    // Offsets may rise from line to line too, but they come in pairs.
    let has_one_to_spare = |line: &str| {
        let moves = Row::read(line, &[]).moves;
        offsets::numbers(&moves).is_none_or(|numbers| numbers.len() % 2 == 1)
    };
    let body = body.map(|(_, line)| line);
    let is_numbered = !headings.contains(&Heading::Move) && have_row_numbers(body.clone()) && { body }
        .all(has_one_to_spare);
    lines.map(move |(number, line)| {
        let is_above = number < start || Some(line) == header;
        let line = split_number(line).filter(|_| is_numbered).map_or(line, |it| it.1);
        (number, (!is_above).then(|| Row::read(line, &headings)))
    })
}

/// Whether move numbers count on from line to line, as in `1. h8 i9 2. j10` and then `k11 3. l12`.
fn is_one_numbered_game(text: &str) -> bool {
    let lines =
        Vec::from_iter(lines_without_remarks(text).map(|(_, line)| line).skip_while(|line| is_title(line)));
    let whole = scan(&lines.join("\n"));
    lines.len() > 1
        && whole.bad_word.is_none()
        && whole.counts_on == Some(true)
        && scan(lines[0]).moves.len() > 2
        && lines[1..].iter().any(|line| scan(line).counts_on.is_some())
}

/// Whether the first line that is no title holds one point, as Piskvork's files have it.
fn is_points(text: &str) -> bool {
    let first = rows(text).find_map(|(_, row)| row).and_then(|row| offsets::numbers(&row.moves));
    let is_psq = lines_without_remarks(text).any(|(_, line)| psq::is_header(line));
    is_psq
        || first.is_some_and(|numbers| numbers.len() == 3 || numbers.len() == 2 && !numbers.contains(&0))
            && !is_offsets(text)
}

/// A line of psq has three numbers at most, and starts with none below zero.
pub(super) fn is_offsets(text: &str) -> bool {
    let mut has_negatives = false;
    for row in rows(text).filter_map(|(_, row)| row) {
        match offsets::numbers(&row.moves).as_deref() {
            Some([_, _, _, _, ..]) => return true,
            Some(&[dx, dy, ..]) => has_negatives |= dx < 0 || dy < 0,
            _ => return false,
        }
    }
    has_negatives
}

pub(super) fn offsets_as_games(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let offsets = rows(text).flat_map(|(_, row)| offsets::numbers(&row?.moves)).flatten();
    let width_needed = |offset: i16| 2 * usize::from(offset.unsigned_abs()) + usize::from(offset >= 0);
    let mut blank = overrides.unsized_record(offsets.map(width_needed));
    overrides.admit_guessed_size(&mut blank);
    let Positions { entries, warnings } = Positions::of_lines(text, blank.size, overrides.rule)?;
    warnings.into_iter().for_each(|warning| blank.warn(warning));
    let with_warnings = |Entry { mut game, .. }| {
        game.warnings = blank.warnings.clone();
        game
    };
    Ok(entries.into_iter().map(with_warnings).collect())
}
