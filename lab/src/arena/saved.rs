//! A game as SGF.
//!
//! `EV` describes the match, `RO` numbers the game, `GC` gives the reason for a forfeit, and `WZ` holds
//! the rest as versioned JSON. Every game carries them all, so files can be joined or cut at will.

use serde::{Deserialize, Serialize};
use wuzi_board::record::{NodeId, Record};
use wuzi_board::text::printable;
use wuzi_board::{Board, BoardError, ByColor, Color, Outcome};

use super::description::id_of;
use super::game::Place;
use super::position::Position;
use super::referee::ending_on;
use super::{Conditions, Effort, Ending, Game, Origin};

const VERSION: u32 = 1;
/// Every game that a match saves holds these bytes.
pub(super) const MARK: &[u8] = b"WZ[{";

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Notes {
    version: u32,
    opening: usize,
    ending: Ending,
    black: Effort,
    white: Effort,
    #[serde(default)]
    players: [Option<Origin>; 2],
}

pub(super) fn to_sgf(game: &Game, conditions: &Conditions, description: &str) -> Result<String, BoardError> {
    let mut record = Record::from_board(&game.position.board(conditions.size, conditions.rule)?);
    Color::ALL.into_iter().for_each(|color| record.set_name(color, game.name(color)));
    record.set_result(game.outcome);
    game.swaps_and_offers.iter().for_each(|opening| record.set_opening(opening));
    let mut set = |name, value: &str| record.set_property(NodeId::ROOT, name, value);
    if let (Outcome::Win(winner), Some((loser, reason))) = (game.outcome, game.forfeit()) {
        let winner = if winner == Color::Black { 'B' } else { 'W' };
        set("RE", &format!("{winner}+{}", if game.ending == Ending::Time { 'T' } else { 'F' }));
        set("GC", &printable(&format!("{loser} forfeits: {reason}")));
    }
    set("EV", description);
    set("RO", &game.number().unwrap_or_default().to_string());
    let [black, white] = Color::ALL.map(|color| game.efforts[color]);
    let players = Color::ALL.map(|color| game.origins[color].clone());
    let notes =
        Notes { version: VERSION, opening: game.opening_length, ending: game.ending, black, white, players };
    set("WZ", &serde_json::to_string(&notes).expect("plain data serialises"));
    Ok(record.to_sgf())
}

/// The description of the wuzi match that a game belongs to.
pub(super) fn description_in(record: &Record) -> Option<&str> {
    record.property(NodeId::ROOT, "WZ").and(record.property(NodeId::ROOT, "EV"))
}

/// The game, if it has a result and two players with different names.
pub(super) fn from_record(record: &Record) -> Result<Option<Game>, String> {
    let notes = record.property(NodeId::ROOT, "WZ").map(read_notes).transpose()?;
    let board = record.main_line().into_board();
    let outcome = board.outcome().or_else(|| record.stated_result());
    let names = record.name(Color::Black).zip(record.name(Color::White));
    let Some((outcome, (black, white))) = outcome.zip(names.filter(|(black, white)| black != white)) else {
        return Ok(None);
    };
    let number = record.property(NodeId::ROOT, "RO").and_then(|number| number.parse().ok());
    let place = description_in(record)
        .zip(number)
        .map(|(description, number)| Place { match_id: id_of(description), number });
    let notes = notes.unwrap_or_else(|| {
        let (black, white, players) = Default::default();
        Notes { version: VERSION, opening: 0, ending: foreign_ending(record, &board), black, white, players }
    });
    Ok(Some(Game {
        place,
        names: ByColor::new(black.into(), white.into()),
        origins: ByColor::from_fn(|color| notes.players[color as usize].clone()),
        position: Position::of(&board),
        opening_length: notes.opening,
        swaps_and_offers: record.opening(),
        outcome,
        ending: notes.ending,
        reason: None,
        efforts: ByColor::new(notes.black, notes.white),
    }))
}

/// A forfeit shows in SGF's own `RE[B+T]`, or in the words that c-gomoku-cli puts in `TE`.
fn foreign_ending(record: &Record, board: &Board) -> Ending {
    let lower = |name| record.property(NodeId::ROOT, name).unwrap_or_default().to_ascii_lowercase();
    let words = lower("TE");
    match board.outcome() {
        None if words.contains("time") || matches!(lower("RE").split_once('+'), Some((_, "t" | "time"))) => {
            Ending::Time
        }
        None if words.contains("crash") => Ending::Crash,
        None if words.contains("illegal") => Ending::Illegal,
        _ => ending_on(board),
    }
}

fn read_notes(json: &str) -> Result<Notes, String> {
    let damaged = |error| format!("its WZ property is damaged: {error}");
    match serde_json::from_str(json).map_err(damaged)? {
        Versioned { version: ..=VERSION } => serde_json::from_str(json).map_err(damaged),
        Versioned { version } => {
            Err(format!("a newer wuzi saved it, in version {version}; this one reads version {VERSION}"))
        }
    }
}
