//! Files of move lists: one game over any number of lines, or several games.

use super::limits::Budget;
use super::lines::{have_row_numbers, is_header, is_title, lines_without_remarks, split_number};
use super::{NodeId, Overrides, Record, RecordError};
use crate::notation::{Scanned, scan};
use crate::{CellSet, Color, DEFAULT_SIZE, Move, say};

/// A line with fewer moves is taken for part of a game.
const SHORTEST_GAME: usize = 3;

/// A line that counts, with its number in the file.
type Row<'a> = (usize, &'a str);

pub(super) fn read(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let rows: Vec<Row> = lines_without_remarks(text).collect();
    let (mut lists, mut warnings) = (Vec::new(), Vec::new());
    for section in sections(&rows, &mut warnings) {
        split_into_games(section, &mut lists, &mut warnings);
    }
    let mut blank = blank_for(&lists, overrides)?;
    warnings.into_iter().for_each(|warning| blank.warn(warning));
    let games = lists.iter().map(List::scan).filter(|game| game.bad_word.is_some() || !game.moves.is_empty());
    Ok(games.map(|game| to_record(game, blank.clone())).collect())
}

/// A record with no moves, on a board that holds all these games.
pub(super) fn blank_for(lists: &[List], overrides: Overrides) -> Result<Record, RecordError> {
    let (mut budget, mut widths) = (Budget::default(), 0u32);
    for (index, game) in lists.iter().map(List::scan).enumerate() {
        budget.spend_game()?;
        budget.spend_items(game.moves.len())?;
        // One word that happens to name a cell does not make a text a move list.
        if let Some(error) = game.error().filter(|_| game.moves.len() < 2 && index == 0) {
            return Err(RecordError::UnknownFormat(error));
        }
        game.moves
            .iter()
            .filter_map(|turn| turn.cell())
            .for_each(|cell| widths |= 2 << cell.x().max(cell.y()));
    }
    let mut blank = overrides.unsized_record((0..32).filter(|width| widths >> width & 1 == 1));
    if blank.size != DEFAULT_SIZE {
        overrides.admit_guessed_size(&mut blank);
    }
    Ok(blank)
}

/// The text of one game.
pub(super) enum List<'a> {
    Line(&'a str),
    Lines(&'a [Row<'a>]),
}

impl List<'_> {
    pub(super) fn scan(&self) -> Scanned {
        match self {
            List::Line(line) => scan(line),
            List::Lines(rows) => scan(&rows.iter().flat_map(|(_, line)| [line, "\n"]).collect::<String>()),
        }
    }
}

/// The rows under each title. Words after the last move, or in the middle of an untitled game, are none.
fn sections<'a>(
    rows: &'a [Row],
    warnings: &mut Vec<String>,
) -> impl Iterator<Item = &'a [Row<'a>]> + use<'a> {
    let last_move = rows.iter().rfind(|(_, line)| !is_title(line)).map_or(0, |&(number, _)| number);
    let is_heading = move |&(number, line): &Row| number < last_move && (is_title(line) || is_header(line));
    let first_title = rows.first().filter(|row| is_heading(row));
    warnings.extend(
        first_title.map(|(number, _)| say!("line {number} holds no move, and is taken for a title", number)),
    );
    rows.split(move |row| first_title.is_some() && is_heading(row)).filter(|rows| !rows.is_empty())
}

fn split_into_games<'a>(rows: &'a [Row], lists: &mut Vec<List<'a>>, warnings: &mut Vec<String>) {
    let lines = rows.iter().map(|&(_, line)| line);
    let is_numbered = have_row_numbers(lines.clone());
    let games = lines.clone().map(|line| split_number(line).filter(|_| is_numbered).map_or(line, |it| it.1));
    let paragraphs = rows.chunk_by(|one, next| one.0 + 1 == next.0).map(List::Lines);
    let is_long = |list: List| list.scan().moves.len() >= SHORTEST_GAME;
    let all_are_long = games.clone().map(List::Line).all(is_long);
    let counts_on = List::Lines(rows).scan().counts_on;

    if counts_on == Some(true) || rows.len() == 1 {
        lists.push(List::Lines(rows));
    } else if shows_a_game_a_line(games.clone()) || all_are_long && (is_numbered || is_a_table(lines.clone()))
    {
        lists.extend(games.map(List::Line));
    } else if paragraphs.clone().nth(1).is_some() && paragraphs.clone().all(is_long) {
        lists.extend(paragraphs);
    } else {
        lists.push(List::Lines(rows));
        if all_are_long && warnings.len() < 2 {
            let (first, last) = (rows[0].0, rows[rows.len() - 1].0);
            warnings.push(say!(
                "lines {first} to {last} are read as one game: a blank line would part two",
                first,
                last
            ));
        }
    }
}

/// Programs write a game a line without separators. With them, a repeated start shows a new game.
fn shows_a_game_a_line<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut all_unbroken, mut longest) = (true, 0);
    let (mut starts, mut start_repeats) = (CellSet::EMPTY, false);
    for line in lines {
        let moves = scan(line).moves;
        all_unbroken &= line.trim_matches([',', ';', '"', ' ', '\t']).chars().all(char::is_alphanumeric)
            || line.contains("#/");
        longest = longest.max(moves.len());
        if let [Move::Stone(start), _, _, ..] = moves[..] {
            start_repeats |= starts.contains(start);
            starts.insert(start);
        }
    }
    (all_unbroken && longest > 1) || start_repeats
}

/// A spreadsheet puts no space between its cells, and a person does.
fn is_a_table<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let has_cells = |line: &str| line.contains([',', ';', '\t', '"']);
    lines.clone().all(has_cells) && lines.any(|line| !line.contains(' ') || line.starts_with('"'))
}

pub(super) fn to_record(game: Scanned, mut record: Record) -> Record {
    let (mut node, mut color) = (NodeId::ROOT, Color::Black);
    record.reserve(game.moves.len() + usize::from(game.bad_word.is_some()));
    for turn in game.moves {
        (node, color) = (record.push_move(node, color, turn), !color);
    }
    if let Some(word) = game.bad_word {
        record.push_bad_move(node, color, &word);
    }
    if let Some(cell) = game.passed_over {
        record.warn(say!("{cell} stands in an aside or a label, and is not played", cell));
    }
    record
}
