//! Opening lists: one opening a line, as a move list or as offsets from the centre.

use super::decode::decode;
use super::limits::Budget;
use super::lines::{have_row_numbers, is_title, lines_without_remarks, split_number, spreadsheet_error};
use super::{NodeId, Overrides, Record, RecordError};
use crate::{Board, BoardError, Cell, Color, Rule, notation, say, text};

/// Reads an opening list, which states neither size nor rule. Lines are `h8i9j10` or `0,0, 1,-1, 2,-2`.
///
/// Every opening is legal and leaves the game open, so [`Board::from_moves`] accepts it.
///
/// ```
/// use wuzi_board::{Rule, record::read_openings};
///
/// let openings = read_openings(b"h8i9j10\r\n\r\n0,0, 1,-1, 2,-2,\r\n", 15, Rule::Renju)?;
/// assert_eq!(openings[0], openings[1]);
/// # Ok::<(), wuzi_board::record::RecordError>(())
/// ```
pub fn read_openings(bytes: &[u8], size: usize, rule: Rule) -> Result<Vec<Vec<Cell>>, RecordError> {
    let openings = parse(&decode(bytes, None)?.0, size, rule)?;
    if openings.is_empty() { Err(RecordError::Empty) } else { Ok(openings) }
}

fn parse(text: &str, size: usize, rule: Rule) -> Result<Vec<Vec<Cell>>, RecordError> {
    let (mut board, mut budget) = (Board::new(size, rule)?, Budget::default());
    let mut openings = Vec::new();
    for (number, line) in rows(text) {
        let opening = parse_line(line, &mut board).map_err(|cause| RecordError::at_line(number, cause))?;
        budget.spend_game()?;
        budget.spend_items(opening.len())?;
        openings.extend((!opening.is_empty()).then_some(opening));
    }
    Ok(openings)
}

/// The lines below any titles, without their row numbers.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let has_rows = !lines_without_remarks(text).all(|(_, line)| is_title(line));
    let rows = lines_without_remarks(text).skip_while(move |(_, line)| has_rows && is_title(line));
    // Offsets may rise from line to line too, but they come in pairs.
    let has_one_to_spare = |line| numbers(line).is_none_or(|numbers| numbers.len() % 2 == 1);
    let lines = rows.clone().map(|(_, line)| line);
    let is_numbered = have_row_numbers(lines.clone()) && { lines }.all(has_one_to_spare);
    rows.map(move |(number, line)| {
        (number, split_number(line).filter(|_| is_numbered).map_or(line, |it| it.1))
    })
}

fn parse_line(line: &str, board: &mut Board) -> Result<Vec<Cell>, String> {
    let is_number = |text: &&str| text.trim().parse::<u16>().is_ok();
    let bracketed = line.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0)).find(is_number);
    let moves = match numbers(line) {
        Some(_) if let Some(number) = bracketed => {
            return Err(format!(
                "'({number})' may be a spreadsheet's -{number}: write it with its sign, or without brackets"
            ));
        }
        Some(_) if line.trim_matches([',', ';']).replace(';', ",").contains(",,") => {
            return Err("an empty cell stands among the offsets".into());
        }
        Some(numbers) => from_offsets(&numbers, board.size())?,
        None if let Some(error) = spreadsheet_error(line) => {
            return Err(format!("'{error}' is a spreadsheet's error, not a move"));
        }
        None => notation::parse_moves(line).map_err(|error| error.to_string())?,
    };
    while board.unmake().is_some() {}
    for (number, &cell) in (1..).zip(&moves) {
        board.play(cell).map_err(|error: BoardError| error.at_move(number).to_string())?;
    }
    board.outcome().map_or(Ok(moves), |outcome| Err(format!("the game is over ({outcome})")))
}

fn numbers(line: &str) -> Option<Vec<i16>> {
    let line = text::folded(line).replace('−', "-");
    let words = line.split(|c: char| c.is_whitespace() || ",;()[]\"、".contains(c));
    words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

fn from_offsets(numbers: &[i16], size: usize) -> Result<Vec<Cell>, String> {
    let (pairs, []) = numbers.as_chunks() else {
        return Err(format!("offsets come in pairs, but there are {} numbers", numbers.len()));
    };
    let place = |offset: i16| (size / 2).checked_add_signed(offset.into());
    let cell = |(number, &[dx, dy]): (usize, &[i16; 2])| {
        let cell = place(dx).zip(place(dy)).and_then(|(x, y)| Cell::from_top(x, y, size));
        cell.ok_or_else(|| format!("move {number}: {dx},{dy} is off the {size}x{size} board"))
    };
    (1..).zip(pairs).map(cell).collect()
}

/// A line of psq has three numbers at most, and starts with none below zero.
pub(super) fn is_offsets(text: &str) -> bool {
    let mut has_negatives = false;
    for (_, line) in rows(text) {
        match numbers(line).as_deref() {
            Some([_, _, _, _, ..]) => return true,
            Some(&[dx, dy, ..]) => has_negatives |= dx < 0 || dy < 0,
            _ => return false,
        }
    }
    has_negatives
}

pub(super) fn read_as_games(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let offsets = rows(text).flat_map(|(_, line)| numbers(line).unwrap_or_default());
    let width_needed = |offset: i16| 2 * usize::from(offset.unsigned_abs()) + usize::from(offset >= 0);
    let mut blank = overrides.unsized_record(offsets.clone().map(width_needed));
    overrides.admit_guessed_size(&mut blank);
    if { offsets }.all(|offset| offset >= 0) {
        blank.warn(say!("the numbers are read as offsets from the centre, though none is negative: if they count from a corner, write the cells as in h8"));
    }
    let to_record = |opening: Vec<Cell>| {
        let mut record = blank.clone();
        let moves = opening.into_iter().zip(Color::ALL.into_iter().cycle());
        moves.fold(NodeId::ROOT, |node, (cell, color)| record.push_move(node, color, cell));
        record.finished()
    };
    Ok(parse(text, blank.size, blank.rule())?.into_iter().map(to_record).collect())
}
