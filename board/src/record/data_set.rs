//! A course's data set: a game a line, as `black`, `white`, `draw` or `unknown` and then its moves.

use super::lines::{is_title, lines_without_remarks};
use super::{Overrides, Record, RecordError, info, list};
use crate::notation::words::{Words, is_separator};
use crate::text;

const WINNERS: [&str; 4] = ["black", "white", "draw", "unknown"];

/// The word and the moves of each line below any header. None for a line that has no such word.
fn rows(text: &str) -> impl Iterator<Item = Option<(&str, &str)>> {
    let is_winner = |word: &&str| WINNERS.iter().any(|it| word.eq_ignore_ascii_case(it));
    let lines = lines_without_remarks(text).map(|(_, line)| line.trim_start_matches(['"', '\t']));
    lines.skip_while(|line| is_title(line)).map(move |line| {
        let word = line.split(is_separator).next().filter(is_winner)?;
        // In `Black h8, White i9` and `Black: h8 j10`, the word is the stones' colour.
        let moves = &line[word.len()..];
        let names_colors =
            moves.starts_with(':') || Words::of(&text::folded(moves)).any(|it| it.color().is_some());
        (!names_colors).then_some((word, moves))
    })
}

pub(super) fn is_data_set(text: &str) -> bool {
    let has_a_game =
        |(_, moves)| Words::of(&text::folded(moves)).filter(|it| it.turn().is_some()).count() > 1;
    let is_by_colour = rows(text).flatten().map(|(word, _)| word).eq(["Black", "White"]);
    rows(text).all(|row| row.is_some()) && rows(text).flatten().any(has_a_game) && !is_by_colour
}

pub(super) fn read(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let lists = Vec::from_iter(rows(text).flatten().map(|(_, moves)| list::List::Line(moves)));
    let blank = list::blank_for(&lists, overrides)?;
    let game = |(list, (winner, _)): (&list::List, (&str, &str))| {
        let mut game = list::to_record(list.scan(), blank.clone());
        info::parse_result(winner).into_iter().for_each(|result| game.set_result(result));
        game
    };
    Ok(lists.iter().zip(rows(text).flatten()).map(game).collect())
}
