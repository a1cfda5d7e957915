//! The file that a game is saved in. It replaces only what it wrote itself, unless told otherwise.

use std::path::{Path, PathBuf};

use wuzi_board::opening::Opening;
use wuzi_board::record::{NodeId, Record};
use wuzi_board::{Board, ByColor, Color};
use wuzi_lab::files::Existing;

use super::Clock;
use crate::failure::bad_input;
use crate::saving;

const DEFAULT_NAME: &str = "game.sgf";

/// The file holds something that this game did not put there.
#[derive(Debug, thiserror::Error)]
#[error("{} already holds something else", .0.display())]
pub struct Occupied(pub PathBuf);

#[derive(Clone)]
pub struct SaveFile {
    path: PathBuf,
    /// What the file held when it was last known to be this game's.
    ours: Option<String>,
}

impl SaveFile {
    /// A file that does not exist yet, in the current folder.
    pub fn unused() -> SaveFile {
        SaveFile::at(DEFAULT_NAME).next_unused()
    }

    pub fn at(path: impl Into<PathBuf>) -> SaveFile {
        SaveFile { path: path.into(), ours: None }
    }

    /// Takes the file over if it holds this very game as `play` would save it, and so nothing else to lose.
    pub fn adopting(self, text: &str) -> SaveFile {
        SaveFile { ours: Some(text.into()), ..self }
    }

    /// The first of `NAME.sgf`, `NAME-2.sgf` and so on that does not exist.
    pub fn next_unused(&self) -> SaveFile {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let is_count = |digits: &str| digits.parse::<u8>().is_ok();
        let stem =
            stem.rsplit_once('-').filter(|(_, digits)| is_count(digits)).map_or(&*stem, |(stem, _)| stem);
        let numbered = (2..).map(|number: u32| self.path.with_file_name(format!("{stem}-{number}.sgf")));
        let mut candidates = [self.path.clone()].into_iter().chain(numbered);
        SaveFile::at(candidates.find(|path| path.symlink_metadata().is_err()).unwrap_or_default())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file still holds what this game put there.
    pub fn is_ours(&self) -> bool {
        let Some(ours) = &self.ours else { return false };
        let is_alike =
            self.path.metadata().is_ok_and(|file| file.is_file() && file.len() == ours.len() as u64);
        is_alike && std::fs::read(&self.path).is_ok_and(|bytes| bytes == ours.as_bytes())
    }

    /// Whether the file holds the game as it stands now.
    pub fn holds(&self, text: &str) -> bool {
        self.ours.as_deref() == Some(text) && self.is_ours()
    }

    /// Writes the whole game or nothing. `foreign` says what to do about a file that is not this game's.
    pub fn write(&mut self, text: String, foreign: Existing) -> anyhow::Result<()> {
        // Formats are told from a file's contents, but a person goes by its name.
        if self.path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("sgf")) {
            let path = self.path.display();
            return Err(bad_input(format!(
                "games are saved as SGF, so end {path} in .sgf, and convert it later"
            )));
        }
        let existing = if self.is_ours() { Existing::Replace } else { foreign };
        if existing == Existing::Keep && self.path.symlink_metadata().is_ok() {
            return Err(Occupied(self.path.clone()).into());
        }
        saving::save(&self.path, &text, existing)?;
        self.ours = Some(text);
        Ok(())
    }
}

pub fn sgf(
    board: &Board,
    names: &ByColor<String>,
    opening: Option<&Opening>,
    clock: Option<&Clock>,
    resigned: Option<Color>,
) -> String {
    let mut record = Record::from_board(board);
    Color::ALL.into_iter().for_each(|color| record.set_name(color, &names[color]));
    if let Some(outcome) = board.outcome() {
        record.set_result(outcome);
    }
    opening.into_iter().for_each(|opening| record.set_opening(opening));
    if let Some(loser) = resigned {
        let cause = if clock.is_some_and(|clock| clock.left(loser).is_zero()) { 'T' } else { 'R' };
        record.set_property(
            NodeId::ROOT,
            "RE",
            &format!("{}+{cause}", if loser == Color::White { 'B' } else { 'W' }),
        );
    }
    clock.into_iter().for_each(|clock| clock.write(&mut record));
    record.to_sgf()
}
