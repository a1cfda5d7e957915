//! Opening a file of any format.

use std::borrow::Cow;
use std::io::{BufReader, Read};
use std::sync::Arc;

use super::decode::{Decoded, decode};
use super::limits::{MAX_BYTES, MAX_STREAMED_BYTES, check_length};
use super::lines::lines;
use super::tree::checked_size;
use super::{
    Format, Overrides, Record, RecordError, c5, data_set, diagram, list, matrix, playok, pos, positions, psq,
    renlib, rif, sav, sgf,
};

const GZIP: &[u8] = b"\x1f\x8b\x08";
/// Enough of a file to tell whether it is one to stream.
const PEEK_BYTES: u64 = 16 << 10;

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
    match read_binary(bytes, overrides)? {
        Some(file) => Ok(file),
        None => read_text(&decode(bytes, overrides.encoding)?, overrides),
    }
}

/// None if the file is in no binary format.
pub(super) fn read_binary(bytes: &[u8], overrides: Overrides) -> Result<Option<GameFile>, RecordError> {
    overrides.size.map(checked_size).transpose()?;
    check_length(bytes)?;
    Ok(if bytes.starts_with(GZIP) {
        return Err(RecordError::Packed);
    } else if let Some(game) = pos::read(bytes, overrides) {
        Some(GameFile { format: Format::Pos, games: vec![game] })
    } else if renlib::is_library(bytes, overrides) {
        Some(GameFile { format: Format::RenLib, games: vec![renlib::read(bytes, overrides)?] })
    } else {
        None
    })
}

pub(super) fn read_text(file: &Decoded, overrides: Overrides) -> Result<GameFile, RecordError> {
    let (format, text) = detect(&file.text)?;
    let mut games = match format {
        Format::Rif => {
            let mut games = Vec::new();
            rif::read(text.as_bytes(), overrides, |game| games.push(game)).map(|()| games)
        }
        Format::PlayOk => playok::read(&text, overrides),
        Format::C5 => c5::read(&text, overrides),
        Format::Sav => sav::read(&text, overrides),
        Format::Sgf => sgf::read(&text, overrides),
        Format::Psq => psq::read(&text, overrides),
        Format::Rec => psq::read_rec(&text, overrides),
        Format::Diagram => diagram::read(&text, overrides),
        Format::Offsets => positions::offsets_as_games(&text, overrides),
        Format::DataSet => data_set::read(&text, overrides),
        _ => list::read(&text, overrides),
    }?;
    games.iter_mut().for_each(|game| game.code_page = file.encoding.code_page());
    if let Some(doubt) = &file.doubt {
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

/// Like [`read`], for a caller that need not keep every game. A RenjuNet database in UTF-8 is then never held whole.
pub fn read_each(
    mut input: impl Read,
    overrides: Overrides,
    each: impl FnMut(Record),
) -> Result<Format, RecordError> {
    overrides.size.map(checked_size).transpose()?;
    let mut bytes = Vec::new();
    let mut more = |bytes: &mut Vec<u8>, most| {
        input.by_ref().take(most).read_to_end(bytes).map_err(|error| RecordError::Unreadable(error.kind()))
    };
    let has_more = more(&mut bytes, PEEK_BYTES)? as u64 == PEEK_BYTES;
    if has_more && overrides.encoding.is_none() && rif::is_rif(&String::from_utf8_lossy(&bytes)) {
        let stream = BufReader::new(bytes.chain(input).take(MAX_STREAMED_BYTES));
        return rif::read(stream, overrides, each).map(|()| Format::Rif);
    } else if has_more {
        more(&mut bytes, MAX_BYTES as u64)?;
    }
    let GameFile { format, games } = read(&bytes, overrides)?;
    games.into_iter().for_each(each);
    Ok(format)
}

/// The format, and the text in the form that its reader takes.
pub(super) fn detect(text: &str) -> Result<(Format, Cow<'_, str>), RecordError> {
    let text = playok::in_link(text).map_or(Cow::from(text), Cow::from);
    let format = if rif::is_rif(&text) {
        Format::Rif
    } else if playok::is_playok(&text) {
        Format::PlayOk
    } else if is_json(&text) {
        return Err(RecordError::Json);
    } else if sav::is_sav(&text) {
        Format::Sav
    } else if lines(&text).next().is_some_and(|(_, line)| psq::is_header(line)) {
        Format::Psq
    } else if sgf::find_game(&text).is_some() {
        Format::Sgf
    } else if c5::is_c5(text.as_bytes()) {
        Format::C5
    } else if let Some(diagram) = matrix::as_diagram(&text) {
        return Ok((Format::Diagram, diagram.into()));
    } else if diagram::is_diagram(&text) {
        Format::Diagram
    } else if positions::is_offsets(&text) {
        Format::Offsets
    } else if data_set::is_data_set(&text) {
        Format::DataSet
    } else {
        psq::detect(&text).unwrap_or(Format::MoveList)
    };
    Ok((format, text))
}

/// An object, or an array of objects or of lists. One list of moves or of numbers says what it is.
fn is_json(text: &str) -> bool {
    let start = String::from_iter(text.chars().filter(|c| !c.is_whitespace()).take(4)).replace('\'', "\"");
    ["{\"", "{}", "[{\"", "[[\"", "[[{"].iter().any(|it| start.starts_with(it))
}
