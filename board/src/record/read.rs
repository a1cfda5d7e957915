//! Opening a file of any format.

use super::limits::MAX_BYTES;
use super::tree::checked_size;
use super::{Format, Record, RecordError, diagram, list, openings, psq, sgf};
use crate::{DEFAULT_SIZE, Rule, text};

/// What the caller knows better than the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub(super) size: Option<usize>,
    pub(super) rule: Option<Rule>,
}

impl Overrides {
    /// Whichever of these is given wins over the file's word.
    pub fn new(size: Option<usize>, rule: Option<Rule>) -> Overrides {
        Overrides { size, rule }
    }

    /// An empty record for a file that states no size: the smaller of the usual two that holds its moves.
    pub(super) fn unsized_record(self, widths_needed: impl Iterator<Item = usize>) -> Record {
        const LARGE: usize = 20;
        let fitting = widths_needed.filter(|&width| width <= LARGE).max().unwrap_or(0);
        let size = self.size.unwrap_or(if fitting > DEFAULT_SIZE { LARGE } else { DEFAULT_SIZE });
        Record::blank(size, self.rule)
    }

    pub(super) fn admit_guessed_size(self, record: &mut Record) {
        if self.size.is_none() {
            record.warnings.push(format!("no board size is stated, so {0}x{0} is assumed", record.size));
        }
    }
}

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
    let text = decode(bytes)?;
    let format = detect(&text);
    let games = match format {
        Format::Sgf => sgf::read(&text, overrides),
        Format::Psq => psq::read(&text, overrides),
        Format::Rec => psq::read_rec(&text, overrides),
        Format::Diagram => diagram::read(&text, overrides),
        Format::Offsets => openings::read_as_games(&text, overrides),
        Format::MoveList => list::read(&text, overrides),
    }?;
    if games.is_empty() { Err(RecordError::Empty) } else { Ok(GameFile { format, games }) }
}

pub(super) fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_BYTES { Err(RecordError::TooLarge) } else { Ok(text::decode(bytes)) }
}

/// The lines that say something, trimmed, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The same, without `#` remarks and the fences around pasted text.
pub(super) fn lines_without_remarks(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let cut = lines(text).map(|(number, line)| (number, line.split('#').next().unwrap_or(line).trim_end()));
    cut.filter(|(_, line)| !line.is_empty() && !line.starts_with("```"))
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
