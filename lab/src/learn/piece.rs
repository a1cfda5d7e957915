//! A file of self-play games. A run writes many, so that it can be stopped, resumed and shared out.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wuzi_board::Rule;
use wuzi_board::text::printable;
use wuzi_support::sealed::{Format, SealError};

use super::LearnError;
use super::game::Game;
use crate::files::{Existing, write_atomically};

const FORMAT: Format = Format::new(*b"WUZIGAME", "self-play games", 2);
/// The same payload. Its version says that its run chooses openings by a shallow search.
const SHALLOW_FORMAT: Format = Format::new(*b"WUZIGAME", "self-play games", 1);
pub(super) const EXTENSION: &str = "games";

/// All that decides a run's games.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Recipe {
    pub rule: Rule,
    pub size: usize,
    pub seed: u64,
    pub player: String,
    /// The checksum of the weights file, if one was given.
    pub weights: Option<u32>,
    /// Whether the run was begun in version 1 of the format.
    #[serde(skip)]
    pub shallow_openings: bool,
}

impl Recipe {
    pub(super) fn path_in(&self, folder: &Path, index: usize) -> PathBuf {
        let Recipe { rule, size, seed, .. } = self;
        folder.join(format!("{}{size}-seed{seed}-{index:05}.{EXTENSION}", rule.name()))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Piece {
    pub recipe: Recipe,
    pub index: usize,
    pub games: Vec<Game>,
}

impl Piece {
    /// The games that the folder has of this piece, if any. Those of another recipe are refused,
    /// except that a piece keeps its own kind of openings.
    pub(super) fn begun(folder: &Path, recipe: &Recipe, index: usize) -> Result<Piece, LearnError> {
        let empty = Piece { recipe: recipe.clone(), index, games: Vec::new() };
        let path = recipe.path_in(folder, index);
        let piece = if path.exists() { Piece::read(&path)? } else { empty };
        let expected = Recipe { shallow_openings: piece.recipe.shallow_openings, ..recipe.clone() };
        if piece.recipe == expected && piece.index == index {
            return Ok(piece);
        }
        let player = printable(&piece.recipe.player);
        let cause = format!(
            "{player} played these games, with other settings or weights: choose another seed or folder"
        );
        Err(LearnError::unusable(&path, cause))
    }

    pub(super) fn read(path: &Path) -> Result<Piece, LearnError> {
        let bytes = std::fs::read(path).map_err(|error| LearnError::unusable(path, error))?;
        let sound = |piece: Piece| {
            if piece.games.iter().all(Game::is_sound) { Ok(piece) } else { Err(SealError::Damaged) }
        };
        let shallow =
            |piece: Piece| Piece { recipe: Recipe { shallow_openings: true, ..piece.recipe }, ..piece };
        let piece = SHALLOW_FORMAT.open(&bytes).map(shallow).or_else(|_| FORMAT.open(&bytes));
        piece.and_then(sound).map_err(|error| LearnError::unusable(path, error))
    }

    pub(super) fn write(&self, folder: &Path) -> Result<(), LearnError> {
        let path = &self.recipe.path_in(folder, self.index);
        let format = if self.recipe.shallow_openings { SHALLOW_FORMAT } else { FORMAT };
        write_atomically(path, &format.seal(self), Existing::Replace)
            .map_err(|error| LearnError::write(path, error))
    }
}
