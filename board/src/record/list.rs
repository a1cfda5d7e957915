//! Files of move lists: one game over any number of lines, or one game a line.

use super::limits::Budget;
use super::read::lines_without_remarks;
use super::{NodeId, Overrides, Record, RecordError};
use crate::notation::{self, Scanned};
use crate::{CellSet, Color, DEFAULT_SIZE};

pub(super) fn read(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let lines = lines_without_remarks(text).map(|(_, line)| line);
    let mut budget = Budget::default();
    let mut games = Vec::new();
    let mut add = |list: &str| {
        let game = notation::scan(list);
        budget.spend_game()?;
        budget.spend_items(game.moves.len())?;
        // One word that happens to name a cell does not make a text a move list.
        if let Some(error) = game.error().filter(|_| game.moves.len() < 2 && games.is_empty()) {
            return Err(RecordError::UnknownFormat(error));
        }
        games.extend((game.bad_word.is_some() || !game.moves.is_empty()).then_some(game));
        Ok(())
    };
    if is_one_game_a_line(lines.clone()) {
        lines.into_iter().try_for_each(add)?;
    } else {
        add(&lines.flat_map(|line| [line, "\n"]).collect::<String>())?;
    }

    let widths = games.iter().flat_map(|game| &game.moves).map(|cell| cell.x().max(cell.y()) + 1);
    let mut blank = overrides.unsized_record(widths);
    if blank.size != DEFAULT_SIZE {
        overrides.admit_guessed_size(&mut blank);
    }
    Ok(games.into_iter().map(|game| to_record(game, blank.clone())).collect())
}

/// Programs write a game a line without separators. With them, only a repeated start shows a new game.
fn is_one_game_a_line<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut all_unbroken, mut longest) = (true, 0);
    let (mut starts, mut start_repeats) = (CellSet::EMPTY, false);
    for line in lines {
        let moves = notation::scan(line).moves;
        all_unbroken &= line.trim_end_matches([',', ';']).chars().all(char::is_alphanumeric);
        longest = longest.max(moves.len());
        if let [start, _, _, ..] = moves[..] {
            start_repeats |= starts.contains(start);
            starts.insert(start);
        }
    }
    (all_unbroken && longest > 1) || start_repeats
}

fn to_record(game: Scanned, mut record: Record) -> Record {
    let (mut node, mut color) = (NodeId::ROOT, Color::Black);
    for cell in game.moves {
        (node, color) = (record.push_move(node, color, cell), !color);
    }
    if let Some(word) = game.bad_word {
        record.push_bad_move(node, color, &word);
    }
    record
}
