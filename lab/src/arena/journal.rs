//! Files of games: the one that a match appends to, and those that are rated afterwards.

use std::collections::{BTreeSet, HashSet};
use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use wuzi_board::Color;
use wuzi_board::record::{self, Overrides, Record, limits};

use super::description::Description;
use super::{ArenaError, Game, Standings, saved, torn};

/// Fitting ratings takes time by the cube of their number.
const MAX_PLAYERS: usize = 1000;
const MAX_FILE_BYTES: u64 = 2 << 30;

/// The file of one match. It is locked while it is open.
pub(super) struct Journal {
    path: PathBuf,
    file: File,
    /// Whether a game that was cut short has been taken off its end.
    pub(super) was_torn: bool,
    /// Which of the match's descriptions its games carry, once it holds any.
    pub(super) form: Option<usize>,
}

impl Journal {
    /// Opens or makes the file, and gives the games in it. A file that holds anything else is left as it is.
    pub(super) fn open(path: &Path, forms: &[Description]) -> Result<(Journal, Vec<Game>), ArenaError> {
        let fail = |error: io::Error| ArenaError::file(path, error);
        // Windows neither locks nor shortens through a handle that only appends, and its lock shuts out any other.
        let is_stream = path.exists() && !path.is_file();
        let file = File::options()
            .read(!is_stream)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .map_err(fail)?;
        let mut journal = Journal { path: path.into(), file, was_torn: false, form: None };
        if is_stream {
            return Ok((journal, Vec::new()));
        }
        // Some network file systems have no locks, which is no reason not to play.
        if let Err(TryLockError::WouldBlock) = journal.file.try_lock() {
            return Err(ArenaError::file(path, "another match is writing to it"));
        }
        let bytes = read_bytes(path, &journal.file)?;
        let torn = torn::pieces(&bytes)
            .last()
            .filter(|last| forms.iter().any(|form| torn::is_torn(last, Some(form))));
        let whole = &bytes[..bytes.len() - torn.map_or(0, <[u8]>::len)];
        let refuse =
            |cause: &str| ArenaError::file(path, format!("choose another file, as this one {cause}"));
        let stranger = || refuse("is not from a wuzi match");
        let is_fresh = whole.trim_ascii().is_empty();
        if !is_fresh && !whole.windows(saved::MARK.len()).any(|it| it == saved::MARK) {
            return Err(stranger());
        }
        let mut games = Vec::new();
        read_games(path, whole, |record, game| {
            let found = saved::description_in(record).ok_or_else(stranger)?;
            let form = journal.form.or_else(|| forms.iter().position(|form| form.is(found)));
            journal.form = form.filter(|&form| forms[form].is(found));
            games.extend(game);
            let another = || refuse(&format!("holds another match\n{}", forms[0].contrast(found)));
            journal.form.map(drop).ok_or_else(another)
        })?;
        if !is_fresh && !whole.trim_ascii_end().ends_with(b")") {
            return Err(refuse("ends in something that this match did not write"));
        }
        if torn.is_some() {
            journal.was_torn = true;
            journal
                .file
                .set_len(whole.len() as u64)
                .and_then(|()| journal.file.seek(SeekFrom::End(0)))
                .map_err(fail)?;
        }
        if !whole.is_empty() && !whole.ends_with(b"\n") {
            journal.append("\n")?;
        }
        Ok((journal, games))
    }

    /// One unbuffered write, so that the game is safe from whatever then happens to this process.
    pub(super) fn append(&mut self, sgf: &str) -> Result<(), ArenaError> {
        self.file
            .write_all(sgf.as_bytes())
            .map_err(|cause| ArenaError::Write { path: self.path.clone(), cause })
    }
}

/// The games of some files, added up. A game that is in several of them counts once.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Merged {
    /// The results, by the players' names.
    pub standings: Standings,
    /// The rules, sizes and limits under which the games were played, in words.
    pub conditions: BTreeSet<String>,
    /// What was left out, and why.
    pub warnings: Vec<String>,
}

/// Reads saved games: those of wuzi's matches and shards, or any that have a result and two names.
pub fn merge(paths: &[impl AsRef<Path>]) -> Result<Merged, ArenaError> {
    let (mut merged, mut seen) = (Merged::default(), HashSet::new());
    for path in paths.iter().map(AsRef::as_ref) {
        let bytes = read_bytes(path, &File::open(path).map_err(|error| ArenaError::file(path, error))?)?;
        let (mut unrated, mut repeated) = (0, 0);
        let torn = read_games(path, &bytes, |record, game| {
            match game {
                None => unrated += 1,
                Some(game) if game.identity().is_some_and(|identity| !seen.insert(identity)) => repeated += 1,
                Some(game) => {
                    // Whichever game ended first, a match's earlier player comes first.
                    let first = if game.number().is_some_and(|number| number % 2 == 0) {
                        Color::White
                    } else {
                        Color::Black
                    };
                    merged.standings.enter(game.name(first));
                    if merged.standings.names().len() > MAX_PLAYERS {
                        return Err(ArenaError::file(path, format!("more than {MAX_PLAYERS} players")));
                    }
                    merged.standings.add(&game);
                    merged.conditions.insert(conditions_of(record));
                }
            }
            Ok(())
        })?;
        for (count, cause) in [
            (torn, "cut off in the middle"),
            (unrated, "without a result or two different names"),
            (repeated, "already counted"),
        ] {
            let games = if count == 1 { "game" } else { "games" };
            merged
                .warnings
                .extend((count > 0).then(|| format!("{}: left out {count} {games} {cause}", path.display())));
        }
    }
    Ok(merged)
}

fn conditions_of(record: &Record) -> String {
    let stated = saved::description_in(record).and_then(|description| description.split(';').next());
    stated.map_or_else(|| format!("{0} {1}x{1}", record.rule(), record.size()), String::from)
}

fn read_bytes(path: &Path, file: &File) -> Result<Vec<u8>, ArenaError> {
    let most = if path.is_file() { MAX_FILE_BYTES } else { limits::MAX_BYTES as u64 };
    let mut bytes = Vec::new();
    match file.take(most + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 > most => {
            Err(ArenaError::file(path, format!("larger than {} MB", most >> 20)))
        }
        Ok(_) => Ok(bytes),
        Err(error) => Err(ArenaError::file(path, error)),
    }
}

/// Reads piece by piece, which keeps a long match under the reader's limits, and counts the torn games.
fn read_games(
    path: &Path,
    bytes: &[u8],
    mut take: impl FnMut(&Record, Option<Game>) -> Result<(), ArenaError>,
) -> Result<usize, ArenaError> {
    let (mut number, mut torn) = (0, 0);
    // A shard that has finished no game yet leaves an empty file.
    for piece in torn::pieces(bytes).filter(|piece| !piece.trim_ascii().is_empty()) {
        if torn::is_torn(piece, None) {
            (number, torn) = (number + 1, torn + 1);
            continue;
        }
        let file =
            record::read(piece, Overrides::default()).map_err(|error| ArenaError::file(path, error))?;
        for record in file.games() {
            number += 1;
            let game = saved::from_record(record);
            take(record, game.map_err(|cause| ArenaError::file(path, format!("game {number}: {cause}")))?)?;
        }
    }
    Ok(torn)
}
