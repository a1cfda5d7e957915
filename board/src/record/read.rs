//! Opening a file of any format.

use std::sync::Arc;

use super::decode::decode;
use super::lines::lines;
use super::tree::checked_size;
use super::{Format, Overrides, Record, RecordError, diagram, list, openings, psq, sgf};

/// The games of one file: at least one.
#[derive(Clone, Debug)]
pub struct GameFile {
    format: Format,
    games: Vec<Record>,
}

impl GameFile {
    /// The format that the content showed.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The games, in the file's order.
    pub fn games(&self) -> &[Record] {
        &self.games
    }

    /// Gives up the file for its games.
    pub fn into_games(self) -> Vec<Record> {
        self.games
    }
}

/// Reads a game file, telling its encoding and its format from the content.
///
/// A game that breaks off is no error: see [`Line::fault`](super::Line::fault) and [`Record::warnings`].
pub fn read(bytes: &[u8], overrides: Overrides) -> Result<GameFile, RecordError> {
    overrides.size.map(checked_size).transpose()?;
    let (text, doubt) = decode(bytes, overrides.encoding)?;
    let format = detect(&text);
    let mut games = match format {
        Format::Sgf => sgf::read(&text, overrides),
        Format::Psq => psq::read(&text, overrides),
        Format::Rec => psq::read_rec(&text, overrides),
        Format::Diagram => diagram::read(&text, overrides),
        Format::Offsets => openings::read_as_games(&text, overrides),
        Format::MoveList => list::read(&text, overrides),
    }?;
    if let Some(doubt) = doubt {
        let shared: Arc<[String]> = Arc::new([doubt.clone()]);
        for game in &mut games {
            if game.warnings.is_empty() {
                game.warnings = Arc::clone(&shared)
            } else {
                game.warn(doubt.clone())
            }
        }
    }
    if games.is_empty() { Err(RecordError::Empty) } else { Ok(GameFile { format, games }) }
}

fn detect(text: &str) -> Format {
    if lines(text).next().is_some_and(|(_, line)| psq::is_header(line)) {
        Format::Psq
    } else if sgf::find_game(text).is_some() {
        Format::Sgf
    } else if diagram::is_diagram(text) {
        Format::Diagram
    } else if openings::is_offsets(text) {
        Format::Offsets
    } else {
        psq::detect(text).unwrap_or(Format::MoveList)
    }
}
