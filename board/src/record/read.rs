//! Opening a file of any format.

use std::sync::Arc;

use super::limits::MAX_BYTES;
use super::lines::lines;
use super::tree::checked_size;
use super::{Format, Record, RecordError, diagram, list, openings, psq, sgf};
use crate::text::{self, Encoding};
use crate::{DEFAULT_SIZE, Rule};

/// What the caller knows better than the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub(super) size: Option<usize>,
    pub(super) rule: Option<Rule>,
    pub(super) encoding: Option<Encoding>,
}

impl Overrides {
    /// Whichever of these is given wins over the file's word.
    pub fn new(size: Option<usize>, rule: Option<Rule>) -> Overrides {
        Overrides { size, rule, encoding: None }
    }

    /// Names the file's encoding too, if one is given.
    pub fn with_encoding(self, encoding: impl Into<Option<Encoding>>) -> Overrides {
        Overrides { encoding: encoding.into(), ..self }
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
            record.warn(format!("no board size is stated, so {0}x{0} is assumed", record.size));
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

/// The text, and a warning if it may be garbled.
pub(super) fn decode(bytes: &[u8], named: Option<Encoding>) -> Result<(String, Option<String>), RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let known = named.or_else(|| Encoding::evident(bytes)).or_else(|| sgf::declared_encoding(bytes));
    let encoding = known.unwrap_or_else(|| Encoding::likeliest(bytes));
    let text = encoding.decode(bytes);
    if text::is_binary(&text) && !text.trim_start().starts_with("(;") {
        return Err(RecordError::Binary);
    }
    let doubt = match known {
        None => Some(format!("the text is taken to be {encoding}: if names are garbled, give its encoding")),
        Some(_) if text.contains(char::REPLACEMENT_CHARACTER) => {
            Some(format!("some characters cannot be read as {encoding}"))
        }
        Some(_) => None,
    };
    Ok((text, doubt))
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
