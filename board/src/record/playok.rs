//! PlayOK's games: tags in brackets, and then numbered moves.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::limits::Budget;
use super::lines::lines;
use super::{NodeId, Overrides, Record, RecordError, info};
use crate::{Cell, Color, DEFAULT_SIZE, Outcome, Rule, say, text};

pub(super) fn is_playok(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| tag(line).is_some())
}

/// The game that a link carries whole.
pub(super) fn in_link(text: &str) -> Option<String> {
    let code = text.trim().split_once("?g=gm.").filter(|(address, _)| !address.contains('\n'))?.1;
    let code = code.split(['=', '&', '#', '%']).next()?.replace('+', "-").replace('/', "_");
    Some(text::decode(&BASE64_URL_SAFE_NO_PAD.decode(code).ok()?))
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    name.chars().all(char::is_alphabetic).then_some((name, value))
}

pub(super) fn read(text: &str, overrides: Overrides) -> Result<Vec<Record>, RecordError> {
    let (rows, mut budget) = (Vec::from_iter(lines(text)), Budget::default());
    let games = rows.chunk_by(|(_, line), (_, next)| tag(line).is_some() || tag(next).is_none());
    games.map(|rows| game(rows, overrides, &mut budget)).collect()
}

fn game(rows: &[(usize, &str)], overrides: Overrides, budget: &mut Budget) -> Result<Record, RecordError> {
    budget.spend_game()?;
    let tags = Vec::from_iter(rows.iter().map_while(|(_, line)| tag(line)));
    let value = |wanted| {
        tags.iter().find(|&&(name, value)| name == wanted && !matches!(value, "?" | "-" | "*")).map(|it| it.1)
    };
    let size =
        value("GameType").and_then(|kind| kind.split(',').nth(1)).map_or(Ok(DEFAULT_SIZE), info::parse_size);
    let size = overrides.size.map_or(size, Ok).map_err(|cause| RecordError::at_line(rows[0].0, cause))?;
    let mut game = Record::blank(size, overrides.rule.or(Some(Rule::Standard)));

    let words = rows[tags.len()..].iter().flat_map(|(_, line)| line.split_whitespace());
    let turns = words.map(|word| word.rsplit('.').next().unwrap_or(word)).filter(|word| !word.is_empty());
    let (mut node, mut color, mut is_swapped, mut ending) = (NodeId::ROOT, Color::Black, false, None);
    // The tags name seats, which take turns whether or not they place a stone. `--` is no pass.
    for (word, seat) in turns.zip(Color::ALL.into_iter().cycle()) {
        budget.spend_items(1)?;
        match &*word.to_ascii_lowercase() {
            "--" => {}
            chosen @ ("black" | "white") => {
                is_swapped = (chosen == "black") != (seat == Color::Black);
                game.add_comment(node, &format!("Swap2: {word} is chosen"));
            }
            "1-0" | "0-1" | "1/2-1/2" | "*" => ending = Some(word),
            _ => {
                node = match word.parse::<Cell>() {
                    Ok(cell) => game.push_move(node, color, cell),
                    Err(_) => game.push_bad_move(node, color, word),
                };
                color = !color;
            }
        }
    }
    if ending.is_none() && value("Result").is_some() {
        game.warn(say!("the record ends in the middle of the game"));
    }
    for (seat, name) in Color::ALL.into_iter().zip(["Black", "White"]) {
        value(name).into_iter().for_each(|name| game.set_name(if is_swapped { !seat } else { seat }, name));
    }
    for (property, name) in [("EV", "Event"), ("PC", "Site"), ("DT", "Date"), ("RO", "Round")] {
        let value =
            value(name).map(|value| if property == "DT" { value.replace('.', "-") } else { value.into() });
        value.into_iter().for_each(|value| game.set_property(NodeId::ROOT, property, &value));
    }
    match ending.and_then(info::parse_result).or(value("Result").and_then(info::parse_result)) {
        Some(Outcome::Win(seat)) if is_swapped => game.set_result(Outcome::Win(!seat)),
        Some(outcome) => game.set_result(outcome),
        None => {}
    }
    Ok(game.finished())
}
