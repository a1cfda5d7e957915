//! Opening a file of any format.

use std::io::{BufReader, Read};
use std::sync::Arc;

use super::decode::decode;
use super::limits::{MAX_BYTES, MAX_STREAMED_BYTES, check_length};
use super::lines::lines;
use super::tree::checked_size;
use super::{
    Format, Overrides, Record, RecordError, diagram, list, openings, playok, pos, psq, renlib, rif, sav, sgf,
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
    overrides.size.map(checked_size).transpose()?;
    check_length(bytes)?;
    if bytes.starts_with(GZIP) {
        return Err(RecordError::Packed);
    } else if let Some(game) = pos::read(bytes, overrides) {
        return Ok(GameFile { format: Format::Pos, games: vec![game] });
    } else if renlib::is_library(bytes, overrides) {
        return Ok(GameFile { format: Format::RenLib, games: vec![renlib::read(bytes, overrides)?] });
    }
    let (text, doubt) = decode(bytes, overrides.encoding)?;
    let text = playok::in_link(&text).unwrap_or(text);
    let format = detect(&text);
    let mut games = match format {
        Format::Rif => {
            let mut games = Vec::new();
            rif::read(text.as_bytes(), overrides, |game| games.push(game)).map(|()| games)
        }
        Format::PlayOk => playok::read(&text, overrides),
        Format::Sav => sav::read(&text, overrides),
        Format::Sgf => sgf::read(&text, overrides),
        Format::Psq => psq::read(&text, overrides),
        Format::Rec => psq::read_rec(&text, overrides),
        Format::Diagram => diagram::read(&text, overrides),
        Format::Offsets => openings::read_as_games(&text, overrides),
        _ => list::read(&text, overrides),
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

fn detect(text: &str) -> Format {
    if rif::is_rif(text) {
        Format::Rif
    } else if playok::is_playok(text) {
        Format::PlayOk
    } else if sav::is_sav(text) {
        Format::Sav
    } else if lines(text).next().is_some_and(|(_, line)| psq::is_header(line)) {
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
