//! C5, the record of China's university computer-games contests:
//! `{[C5][first team][second team][result][date place][event];B(H,8);W(I,9)}`.

use super::limits::Budget;
use super::{NodeId, Overrides, Record, RecordError, info, point};
use crate::{Cell, Color, DEFAULT_SIZE, Outcome, Rule, say, text};

/// Some write the second.
const STARTS: [&str; 2] = ["{[C5]", "{{C5}"];

pub(super) fn is_c5(file: &[u8]) -> bool {
    let is_start = |it: &[u8]| STARTS.iter().any(|start| it.eq_ignore_ascii_case(start.as_bytes()));
    file.windows(STARTS[0].len()).take(200).any(is_start)
}

pub(super) fn read(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let text = STARTS
        .iter()
        .flat_map(|it| [it.to_string(), it.to_lowercase()])
        .fold(text.to_owned(), |text, it| text.replace(&it, STARTS[0]));
    let mut budget = Budget::default();
    text.split(STARTS[0]).skip(1).map(|text| game(text, overrides, &mut budget)).collect()
}

fn game(mut text: &str, overrides: Overrides, budget: &mut Budget) -> Result<Record, RecordError> {
    budget.spend_game()?;
    // The file names neither, and the contests play Renju on 15x15.
    let mut game =
        Record::blank(overrides.size.unwrap_or(DEFAULT_SIZE), overrides.rule.or(Some(Rule::Renju)));
    for property in ["PB", "PW", "RE", "DT", "EV"] {
        let Some((value, rest)) = text.trim_start().strip_prefix('[').and_then(|it| it.split_once(']'))
        else {
            break;
        };
        match property {
            "RE" => result(value).into_iter().for_each(|result| game.set_result(result)),
            _ => game.set_property(NodeId::ROOT, property, &text::printable(value)),
        }
        text = rest;
    }
    let text = text::folded(text);
    let moves = text.split_once('}').map_or(&*text, |(moves, _)| moves);
    let (mut node, mut color) = (NodeId::ROOT, Color::Black);
    for word in moves.split(';').skip(1).map(str::trim).filter(|word| !word.is_empty()) {
        budget.spend_items(1)?;
        color = point::parse_color(word).unwrap_or(color);
        // A mark may follow the bracket.
        let place = word.split_once('(').and_then(|(_, rest)| rest.split_once(')'));
        node = match place.and_then(|(place, _)| place.replace([',', ' '], "").parse::<Cell>().ok()) {
            Some(cell) => game.push_move(node, color, cell),
            None => game.push_bad_move(node, color, word),
        };
    }
    if moves.len() == text.len() {
        game.warn(say!("the record ends in the middle of the game"));
    }
    Ok(game.finished())
}

/// The first team has Black.
fn result(words: &str) -> Option<Outcome> {
    info::parse_result(&words.trim().replace("先手", "黑").replace(['后', '後'], "白"))
}
