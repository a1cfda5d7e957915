//! Where games come from: a file, standard input, or the argument itself.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use wuzi_board::notation;
use wuzi_board::record::{self, Format, Overrides, Record, RecordError};

use crate::failure::bad_input;

/// What marks a link that carries a whole game.
pub(super) const PLAYOK_GAME: &str = "?g=gm.";

/// Reads a game file, standard input for `-`, or a link, with errors that name it.
pub(super) fn read_games(
    source: &str,
    overrides: Overrides,
    each: impl FnMut(Record),
) -> anyhow::Result<Format> {
    let input: io::Result<Box<dyn Read>> = match source {
        "-" => Ok(Box::new(io::stdin())),
        _ if source.contains(PLAYOK_GAME) => Ok(Box::new(source.as_bytes())),
        // Windows would say that permission is denied.
        _ if Path::new(source).is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => File::open(source).map(|file| Box::new(file) as _),
    };
    let input = input.map_err(|error| RecordError::Unreadable(error.kind()));
    let (name, is_pos) = (label(source), source.to_ascii_lowercase().ends_with(".pos"));
    input.and_then(|input| record::read_each(input, overrides, each)).map_err(|error| {
        bad_input(match error {
            RecordError::Unreadable(io::ErrorKind::NotFound) => {
                format!("cannot read {name}: there is no such file")
            }
            RecordError::Unreadable(kind) => format!("cannot read {name}: {kind}"),
            RecordError::Binary | RecordError::UnknownFormat(_) if is_pos => {
                format!(
                    "{name}: this is no move list, nor a count of moves followed by as many different cells"
                )
            }
            error => format!("{name}: {error}"),
        })
    })
}

/// Plain moves win over a file of the same name, so that a command means the same in any folder.
pub(super) fn names_a_file(source: &str) -> bool {
    let path = Path::new(source);
    let has_extension = path
        .extension()
        .is_some_and(|it| it.len() > 1 && it.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
    match notation::parse_turns(source) {
        _ if source == "-" => true,
        // A label may look like a drive's letter, and a separator like a folder's.
        Ok(moves) => (moves.is_empty() || source.contains(['/', ':'])) && path.exists(),
        Err(_) => path.exists() || !source.contains("://") && (source.contains(['/', '\\']) || has_extension),
    }
}

pub(super) fn label(source: &str) -> &str {
    if source == "-" { "standard input" } else { source }
}
