//! Keeping the game in a file.

use std::path::{Path, PathBuf};

use wuzi_board::ByColor;
use wuzi_lab::files::Existing;

use super::Game;
use crate::play::lineup::saved_name;
use crate::play::{SaveFile, sgf};

impl Game<'_> {
    /// Makes this the file that the game is saved in when that is asked for.
    pub fn keep_in(&mut self, file: SaveFile) {
        self.file = file;
    }

    /// Saves the game now and after every change.
    pub fn save_every_move(&mut self, foreign: Existing) -> anyhow::Result<()> {
        self.saves_every_move = true;
        self.save(None, foreign).map(drop)
    }

    pub fn save_path(&self) -> &Path {
        self.file.path()
    }

    /// The file, if it holds the game as it stands.
    pub fn saved_at(&self) -> Option<&Path> {
        self.file.holds(&self.sgf()).then(|| self.file.path())
    }

    /// Why the game could not be saved after its last change. Play goes on all the same.
    pub fn save_failure(&self) -> Option<&anyhow::Error> {
        self.save_failure.as_ref()
    }

    pub fn take_save_failure(&mut self) -> Option<anyhow::Error> {
        self.save_failure.take()
    }

    pub(super) fn save(&mut self, path: Option<PathBuf>, foreign: Existing) -> anyhow::Result<String> {
        let path =
            path.map(|path| if path.extension().is_some() { path } else { path.with_extension("sgf") });
        let mut file = path.filter(|path| path != self.file.path()).map_or(self.file.clone(), SaveFile::at);
        file.write(self.sgf(), foreign)?;
        (self.file, self.save_failure) = (file, None);
        Ok(format!("Saved in {}.", self.file.path().display()))
    }

    pub(super) fn save_if_asked(&mut self) {
        if self.saves_every_move {
            let saved = self.file.write(self.sgf(), Existing::Keep);
            self.save_failure = saved.err().map(|error| error.context("the game is not saved"));
        }
    }

    fn sgf(&self) -> String {
        let names = ByColor::from_fn(|color| saved_name(self.bots[color].as_ref()));
        sgf(&self.board, &names, self.opening.as_ref(), self.clock.as_ref(), self.resigned)
    }
}
